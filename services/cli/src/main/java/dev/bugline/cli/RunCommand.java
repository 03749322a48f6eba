package dev.bugline.cli;

import dev.bugline.cli.runtime.Api;
import dev.bugline.cli.runtime.Environment;
import dev.bugline.cli.runtime.ExitStatus;
import dev.bugline.cli.runtime.Pipeline;
import dev.bugline.cli.runtime.SettingsOptions;
import dev.bugline.cli.runtime.Stages;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.settings.KafkaSettings;
import dev.bugline.platform.stage.Stage;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Runs chosen stages as a long-lived service. */
@Command(
        name = "run",
        description = "Run chosen stages against a Kafka cluster until stopped. Start any number of each.")
final class RunCommand implements Callable<Integer> {
    private static final String CONSOLE = "console";

    @Parameters(
            paramLabel = "STAGE",
            arity = "1..*",
            completionCandidates = Names.class,
            description = "${COMPLETION-CANDIDATES}")
    private List<String> names;

    @Mixin
    private SettingsOptions options;

    @Override
    public Integer call() {
        List<Stage> stages = names.stream()
                .filter(name -> !name.equals(CONSOLE))
                .map(Stages::named)
                .toList();
        Environment environment = options.load();
        if (environment.embedded()) {
            throw new BuglineException("run needs a Kafka cluster: set %s. Without one, `bugline up` runs everything."
                    .formatted(KafkaSettings.BOOTSTRAP.variable()));
        }
        try (Pipeline pipeline = Pipeline.serve(environment, stages)) {
            if (names.contains(CONSOLE)) {
                Api.start(pipeline, null, null);
            }
            pipeline.awaitStop();
        }
        return ExitStatus.DONE;
    }

    static final class Names implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Stream.concat(Stages.all().stream().map(Stage::name), Stream.of(CONSOLE))
                    .iterator();
        }
    }
}
