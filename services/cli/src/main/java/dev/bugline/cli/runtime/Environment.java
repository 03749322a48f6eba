package dev.bugline.cli.runtime;

import dev.bugline.intake.Intake;
import dev.bugline.platform.domain.Provenance;
import dev.bugline.platform.settings.KafkaSettings;
import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.settings.Workspace;
import dev.bugline.platform.stage.Stamps;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;

/** Where a command runs, with what settings, and for whom. */
public record Environment(Workspace workspace, Settings settings, Terminal terminal) {
    public Path dataFolder() {
        return workspace.dataFolder(settings);
    }

    /** Whether there may be events to read, so that looking would not create a log. */
    public boolean hasLog() {
        return !embedded() || Files.isDirectory(dataFolder().resolve("kafka"));
    }

    public boolean embedded() {
        return settings.find(KafkaSettings.BOOTSTRAP).isEmpty();
    }

    /** The names of the configured repositories. */
    public Set<String> repositories() {
        return Stages.repositories(settings);
    }

    /** Who the log says acted. */
    public String actor() {
        return System.getProperty("user.name");
    }

    /** For the events that a command writes itself. */
    public Stamps stamps() {
        return new Stamps(
                new Provenance("command-" + ProcessHandle.current().pid(), Intake.RULES_VERSION, settings.digest()));
    }
}
