package dev.bugline.cli.setup;

import dev.bugline.cli.runtime.Environment;
import dev.bugline.cli.runtime.ExitStatus;
import dev.bugline.cli.runtime.Pipeline;
import dev.bugline.cli.runtime.SettingsOptions;
import dev.bugline.cli.runtime.Terminal;
import dev.bugline.drafts.DraftsStage;
import dev.bugline.jira.client.Checkup;
import dev.bugline.jira.client.Wire;
import dev.bugline.jira.domain.Finding;
import dev.bugline.jira.worker.Destinations;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Failures;
import dev.bugline.platform.domain.Words;
import dev.bugline.platform.settings.JiraTarget;
import dev.bugline.platform.settings.Setting;
import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.settings.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Checks the set-up without filing anything. */
@Command(
        name = "doctor",
        description = "Check the folders, Kafka and Jira, and say how to mend what is wrong. It files nothing.")
public final class DoctorCommand implements Callable<Integer> {
    @Mixin
    private SettingsOptions options;

    @Override
    public Integer call() {
        Environment environment = options.load();
        Settings settings = environment.settings();
        Terminal terminal = environment.terminal();
        long faults = Findings.show(
                List.of(
                        attempt(() -> writable("data", environment.dataFolder(), Workspace.DATA)),
                        attempt(() -> writable(
                                "drafts", DraftsStage.folder(environment.workspace(), settings), DraftsStage.FOLDER)),
                        environment.workspace().repository()
                                ? Finding.ok("Reports are analysed against the repository %s."
                                        .formatted(environment.workspace().root()))
                                : Finding.warning(
                                        "This folder is in no git repository, so tickets name no code unless `file` gets --repo."),
                        attempt(() -> log(environment))),
                terminal);
        faults += Findings.show(
                JiraTarget.configured(settings)
                        ? Checkup.of(settings, new Wire(settings))
                        : List.of(Finding.warning(
                                "No Jira is configured, so tickets become drafts. `bugline init` connects one.")),
                terminal);
        terminal.note(faults == 0 ? "Nothing stands in the way." : Words.count(faults, "fault") + " to mend.");
        return faults == 0 ? ExitStatus.DONE : ExitStatus.REJECTED;
    }

    private static Finding writable(String what, Path folder, Setting<Path> setting) {
        Path existing = folder;
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        return Files.isDirectory(existing) && Files.isWritable(existing)
                ? Finding.ok("The %s folder is %s.".formatted(what, folder))
                : Finding.fault("The %s folder %s cannot be written. Mend %s, or set %s."
                        .formatted(what, folder, existing, setting.variable()));
    }

    private static Finding log(Environment environment) {
        if (!environment.hasLog()) {
            return Finding.ok("Kafka is embedded, and starts with the first report.");
        }
        try (Pipeline pipeline = Pipeline.look(environment)) {
            Settings settings = environment.settings();
            if (JiraTarget.configured(settings)
                    && settings.find(JiraTarget.PROJECT).isPresent()) {
                Destinations.check(pipeline.cluster(), settings);
            }
            return Finding.ok("Kafka is %s, and its topics are in order."
                    .formatted(environment.embedded() ? "embedded" : "reachable"));
        }
    }

    private static Finding attempt(Supplier<Finding> check) {
        try {
            return check.get();
        } catch (BuglineException failure) {
            return Finding.fault(Failures.describe(failure));
        }
    }
}
