package dev.bugline.cli.eval;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bugline.analysis.domain.rank.Model;
import dev.bugline.cli.runtime.ExitStatus;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jgit.api.Git;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class LocateCommandTest {
    @TempDir
    Path folder;

    private final List<String> rows = new ArrayList<>();

    @BeforeEach
    void makeRepositories() throws Exception {
        for (String name : List.of("cart", "ledger", "parcel")) {
            Path root = Files.createDirectories(folder.resolve("acme").resolve(name));
            Files.writeString(root.resolve("core.py"), "def weigh_%s(item):\n    return item.grams\n".formatted(name));
            Files.writeString(root.resolve("aside.py"), "def weigh(stone):\n    return 0\n");
            try (Git git = Git.init().setDirectory(root.toFile()).call()) {
                git.add().addFilepattern(".").call();
                rows.add(row(
                        name,
                        git.commit().setMessage("Start").setSign(false).call().name()));
            }
        }
    }

    private static String row(String name, String commit) {
        return """
                {"id":"%1$s","repo":"acme/%1$s","commit":"%2$s","title":"weigh_%1$s() is off","body":"","files":["core.py"]}""".formatted(name, commit);
    }

    private int run(String... options) throws Exception {
        Path cases = Files.write(folder.resolve("cases.jsonl"), rows);
        List<String> arguments = new ArrayList<>(
                List.of(cases.toString(), "--repos=" + folder, "--predictions=" + folder.resolve("out")));
        arguments.addAll(List.of(options));
        return new CommandLine(new LocateCommand()).execute(arguments.toArray(String[]::new));
    }

    @Test
    void shouldPredictEachCaseAndCountAMissingRepositoryAsAMiss() throws Exception {
        rows.add(0, row("absent", "0123456789"));
        assertThat(run()).isEqualTo(ExitStatus.REJECTED);
        List<String> predictions = Files.readAllLines(folder.resolve("out"));
        assertThat(predictions.get(0)).startsWith("{\"id\":\"absent\",\"files\":[]");
        assertThat(predictions.subList(1, 4)).allMatch(line -> line.contains("\"files\":[\"core.py\""));
    }

    @Test
    void shouldFitWeightsThatFindTheFileInARepositoryLeftOut() throws Exception {
        assertThat(run("--fit=" + folder.resolve("weights"))).isEqualTo(ExitStatus.DONE);
        String weights = Files.readString(folder.resolve("weights"));
        assertThat(Model.parse(weights).format()).isEqualTo(weights);
        assertThat(Files.readAllLines(folder.resolve("out")))
                .hasSize(3)
                .allMatch(line -> line.contains("\"files\":[\"core.py\""));
    }
}
