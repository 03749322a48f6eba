package dev.bugline.cli.operate;

import dev.bugline.cli.runtime.Environment;
import dev.bugline.cli.runtime.ExitStatus;
import dev.bugline.cli.runtime.Service;
import dev.bugline.cli.runtime.SettingsOptions;
import dev.bugline.cli.runtime.Stages;
import dev.bugline.console.ConsoleStage;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.settings.KafkaSettings;
import dev.bugline.platform.stage.Stage;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs chosen stages as a long-lived service. */
@Command(
        name = "run",
        description = "Run chosen stages against a Kafka cluster until stopped. Start any number of each.")
public final class RunCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "STAGE",
            arity = "1..*",
            completionCandidates = Names.class,
            description = "${COMPLETION-CANDIDATES}")
    private List<String> names;

    @Option(
            names = "--port",
            paramLabel = "N",
            description =
                    "For /healthz, /readyz, /metrics and the console's API. By default 8417 with the console, and a free one without.")
    private @Nullable Integer port;

    @Mixin
    private SettingsOptions options;

    @Override
    public Integer call() {
        for (String name : names) {
            if (!Stages.names().contains(name)) {
                throw new BuglineException(
                        "There is no stage '%s'. There are: %s.".formatted(name, String.join(", ", Stages.names())));
            }
        }
        List<Stage> stages = Stages.all().stream()
                .filter(stage -> names.contains(stage.name()))
                .toList();
        Environment environment = options.load();
        if (environment.embedded()) {
            throw new BuglineException("run needs a Kafka cluster: set %s. Without one, `bugline up` runs everything."
                    .formatted(KafkaSettings.BOOTSTRAP.variable()));
        }
        try (Service service =
                new Service(environment, stages, names.contains(ConsoleStage.NAME) ? new ConsoleStage() : null)) {
            service.listen(port, null);
            service.pipeline().awaitStop();
        }
        return ExitStatus.DONE;
    }

    static final class Names implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Stages.names().iterator();
        }
    }
}
