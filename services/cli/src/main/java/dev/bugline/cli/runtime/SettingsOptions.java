package dev.bugline.cli.runtime;

import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.settings.Workspace;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options by which every command finds its settings. */
public final class SettingsOptions {
    @Option(
            names = "--config",
            paramLabel = "FILE",
            order = 90,
            description = "A settings file, read before bugline.yaml.")
    private @Nullable Path file;

    @Option(
            names = "--set",
            paramLabel = "NAME=VALUE",
            order = 91,
            description = "A setting, such as jira.project=BUG. It beats variables and files.")
    private Map<String, String> flags = new HashMap<>();

    public Environment load() {
        return load(Optional.empty());
    }

    /** With these values over all others. */
    public Environment load(Map<String, String> overrides) {
        Map<String, String> all = new HashMap<>(flags);
        all.putAll(overrides);
        return load(Optional.empty(), all);
    }

    /** A settings file inside the folder under analysis is trusted no more than the repository is. */
    public Environment load(Optional<Path> analysed) {
        return load(analysed, flags);
    }

    private Environment load(Optional<Path> analysed, Map<String, String> given) {
        Workspace workspace = Workspace.around(Path.of(""), System.getenv());
        Settings settings = workspace.settings(Stages.settings(), given, Optional.ofNullable(file), analysed);
        return new Environment(workspace, settings, Terminal.SYSTEM);
    }
}
