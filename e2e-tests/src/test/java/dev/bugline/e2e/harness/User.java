package dev.bugline.e2e.harness;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.collect.Lists;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.bugline.embedded.EmbeddedKafka;
import dev.bugline.simulator.JiraSimulator;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;

/** A person with an empty home folder, a folder to work in, and the real {@code bin/bugline}. */
public final class User implements AutoCloseable {
    public static final Path CHECKOUT = Path.of(System.getProperty("bugline.root"));
    public static final Path EXAMPLES = CHECKOUT.resolve("examples");

    private final Path root;
    private final Map<String, String> variables = new HashMap<>();
    private final List<Run> runs = new ArrayList<>();

    public User(Path root) throws IOException {
        this.root = root.toRealPath();
        Files.createDirectories(folder());
        variables.put("HOME", Files.createDirectories(this.root.resolve("home")).toString());
        variables.put("BUGLINE_DATA", data().toString());
        variables.put("BUGLINE_JIRA_SETTLE", "5s");
        // Native libraries are unpacked there, and a killed process leaves them behind.
        variables.put("BUGLINE_JAVA_OPTS", "-Djava.io.tmpdir=" + Files.createDirectories(this.root.resolve("tmp")));
    }

    /** The public data sets, or the test is skipped. */
    public static Path shared(String file) {
        String shared = System.getProperty("bugline.shared", "");
        assumeTrue(!shared.isEmpty(), "needs -Dbugline.shared");
        return Path.of(shared).resolve(file);
    }

    /** The current folder of every command. */
    public Path folder() {
        return root.resolve("work");
    }

    public Path data() {
        return root.resolve("data");
    }

    public Path draftsFolder() {
        return folder().resolve(".claude/reports/jira-drafts");
    }

    public Map<String, String> variables() {
        return variables;
    }

    public User set(String variable, String value) {
        variables.put(variable, value);
        return this;
    }

    public User connect(JiraSimulator jira) {
        variables.putAll(jira.environment());
        return this;
    }

    /** Treats the broker as someone else's cluster. */
    public User connect(EmbeddedKafka kafka) throws IOException {
        Properties properties = new Properties();
        properties.putAll(kafka.clientProperties());
        set("BUGLINE_KAFKA_BOOTSTRAP", (String) properties.remove("bootstrap.servers"));
        try (Writer file = Files.newBufferedWriter(root.resolve("client.properties"))) {
            properties.store(file, null);
        }
        return set(
                "BUGLINE_KAFKA_CLIENT_FILE", root.resolve("client.properties").toString());
    }

    /** Writes a file below the current folder, and returns its name. */
    public String write(String name, String text) throws IOException {
        Files.createDirectories(folder().resolve(name).getParent());
        Files.writeString(folder().resolve(name), text);
        return name;
    }

    /** The waiting drafts. */
    public List<Path> drafts() {
        return markdownIn(draftsFolder());
    }

    public List<Path> filedDrafts() {
        return markdownIn(draftsFolder().resolve("filed"));
    }

    public void wipeData() throws IOException {
        MoreFiles.deleteRecursively(data(), RecursiveDeleteOption.ALLOW_INSECURE);
    }

    /** Runs a command to its end. */
    public Run run(String... arguments) throws IOException {
        return start(arguments).finish();
    }

    public Run start(String... arguments) throws IOException {
        return startWithInput("", arguments);
    }

    public Run startWithInput(String input, String... arguments) throws IOException {
        Path streams = Files.createDirectories(root.resolve("run-" + runs.size()));
        ProcessBuilder builder = new ProcessBuilder(
                        Lists.asList(CHECKOUT.resolve("bin/bugline").toString(), arguments))
                .directory(folder().toFile())
                .redirectInput(Files.writeString(streams.resolve("in"), input).toFile())
                .redirectOutput(streams.resolve("out").toFile())
                .redirectError(streams.resolve("err").toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("BUGLINE_") || name.startsWith("XDG_"));
        builder.environment().putAll(variables);
        Run run = new Run(builder.start(), streams);
        runs.add(run);
        return run;
    }

    private static List<Path> markdownIn(Path folder) {
        File[] files = folder.toFile().listFiles((parent, name) -> name.endsWith(".md"));
        return Stream.ofNullable(files)
                .flatMap(Arrays::stream)
                .map(File::toPath)
                .sorted()
                .toList();
    }

    /** Kills whatever is still running. */
    @Override
    public void close() {
        runs.forEach(Run::kill);
    }
}
