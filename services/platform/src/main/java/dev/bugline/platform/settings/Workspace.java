package dev.bugline.platform.settings;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Ids;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The folder that a command works for: the git repository around the current folder, or else that folder. */
public record Workspace(Path root, boolean repository, Map<String, String> environment) {
    public static final Setting<Path> DATA = Setting.of(
            "data",
            Path.class,
            "The folder for the embedded broker, local stores and logs. By default each git repository has its own"
                    + " under `$XDG_STATE_HOME/bugline` (`~/.local/state/bugline`).");

    private static final String FILE = "bugline.yaml";

    public static Workspace around(Path folder, Map<String, String> environment) {
        Path start = real(folder);
        for (Path candidate = start; candidate != null; candidate = candidate.getParent()) {
            if (Files.exists(candidate.resolve(".git"))) {
                return new Workspace(candidate, true, environment);
            }
        }
        return new Workspace(start, false, environment);
    }

    /** The path with links resolved as far as it exists. */
    public static Path real(Path path) {
        Path absolute = path.toAbsolutePath();
        Path parent = absolute.getParent();
        try {
            return Files.exists(absolute) || parent == null
                    ? absolute.toRealPath()
                    : real(parent).resolve(absolute.getFileName()).normalize();
        } catch (IOException e) {
            throw new BuglineException(path + ": cannot be resolved: " + e, e);
        }
    }

    public Path dataFolder(Settings settings) {
        return settings.find(DATA)
                .map(Path::toAbsolutePath)
                .orElseGet(() -> base("XDG_STATE_HOME", ".local/state").resolve(name()));
    }

    /** The user's settings for this workspace, which {@code init} writes. Outside the data folder, so they outlive it. */
    public Path ownFile() {
        return base("XDG_CONFIG_HOME", ".config").resolve(name() + ".yaml");
    }

    /**
     * Reads the settings: flags, then variables, then the named file, the user's file for this workspace, the
     * repository's file, the plugin's project key and the user's general file.
     */
    public Settings settings(
            Collection<Setting<?>> declared, Map<String, ?> flags, Optional<Path> named, Optional<Path> analysed) {
        List<Layer> layers = new ArrayList<>();
        layers.add(Layer.of("the command line", true, flags, declared));
        layers.add(Layer.ofEnvironment(environment, declared));
        named.ifPresent(file -> {
            boolean inside = (repository && real(file).startsWith(root))
                    || analysed.filter(folder -> real(file).startsWith(real(folder)))
                            .isPresent();
            layers.add(Layer.ofFile(file, !inside, declared));
        });
        addIfPresent(layers, ownFile(), true, declared);
        // An unpacked archive has no .git, yet its files are as foreign as a repository's.
        addIfPresent(layers, root.resolve(FILE), false, declared);
        Path plugin = root.resolve(".claude/jira-project.json");
        if (Files.isRegularFile(plugin)) {
            JsonNode key = Values.readJson(plugin).path("projectKey");
            layers.add(Layer.of(plugin.toString(), false, Map.of(JiraTarget.PROJECT.name(), key), declared));
        }
        addIfPresent(layers, base("XDG_CONFIG_HOME", ".config").resolve(FILE), true, declared);
        return Settings.resolve(declared, layers);
    }

    private static void addIfPresent(List<Layer> layers, Path file, boolean trusted, Collection<Setting<?>> declared) {
        if (Files.isRegularFile(file)) {
            layers.add(Layer.ofFile(file, trusted, declared));
        }
    }

    private String name() {
        String folder = String.valueOf(root.getFileName()).replaceAll("[^A-Za-z0-9._-]", "_");
        return Ids.brief(Ids.of("w", root.toString())).replace("w-", folder + "-");
    }

    private Path base(String variable, String underHome) {
        String given = environment.getOrDefault(variable, "");
        return (given.isEmpty() ? HomePaths.home().resolve(underHome) : Path.of(given)).resolve("bugline");
    }
}
