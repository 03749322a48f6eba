package dev.bugline.cli.runtime;

import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.settings.HomePaths;
import dev.bugline.platform.settings.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose the code to analyse. */
public final class RepositoryOptions {
    @Option(
            names = "--repo",
            paramLabel = "DIR",
            description =
                    "The code that the reports are about: a folder or a configured name. By default the current git repository.")
    private @Nullable String repository;

    @Option(names = "--no-repo", description = "Analyse no code.")
    private boolean none;

    /** The folder that was named, if one was. */
    public Optional<Path> folder() {
        return Optional.ofNullable(repository).map(HomePaths::expand);
    }

    /** As an event records it; null for none. */
    public @Nullable String resolve(Environment environment) {
        if (repository == null) {
            Workspace workspace = environment.workspace();
            return none || !workspace.repository() ? null : HomePaths.contract(workspace.root());
        }
        if (none) {
            throw new BuglineException("--repo and --no-repo contradict each other.");
        }
        if (environment.repositories().contains(repository)) {
            return repository;
        }
        Path folder = HomePaths.expand(repository);
        if (!Files.isDirectory(folder)) {
            environment
                    .terminal()
                    .note("warning: --repo " + repository + " is neither a folder nor a configured repository.");
        }
        return HomePaths.contract(folder);
    }
}
