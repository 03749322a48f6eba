package dev.bugline.analysis.source;

import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Ids;
import dev.bugline.platform.settings.HomePaths;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Opens what a report's origin names: a configured repository, or else a folder. */
public final class Sources {
    private final Map<String, RepositoryAddress> configured;
    private final Path clones;

    public Sources(Map<String, RepositoryAddress> configured, Path clones) {
        this.configured = configured;
        this.clones = clones;
    }

    /** A name for people that gives away no path. */
    public String name(String repository) {
        if (configured.containsKey(repository)) {
            return repository;
        }
        try {
            Path folder = HomePaths.expand(repository).toAbsolutePath().normalize();
            folder = folder.endsWith(".git") ? folder.resolve("..").normalize() : folder;
            return folder.equals(HomePaths.home())
                    ? "~"
                    : Objects.toString(folder.getFileName(), "/").replaceFirst("\\.git$", "");
        } catch (InvalidPathException e) {
            return "unknown";
        }
    }

    public Source open(String repository) throws IOException {
        RepositoryAddress address = configured.get(repository);
        if (address == null) {
            return local(repository, null);
        }
        URI url = address.url();
        if (url == null) {
            return local(Objects.requireNonNull(address.path()), address.branch());
        }
        return GitSource.cloned(clones.resolve(Ids.of("c", repository, url.toString())), url, address);
    }

    private static Source local(String path, @Nullable String branch) throws IOException {
        Path given = HomePaths.expand(path);
        if (!Files.isDirectory(given)) {
            throw new BuglineException("The repository is neither a configured name nor a folder that exists.");
        }
        Path folder = given.toRealPath();
        Optional<Path> root = root(folder);
        if (root.isEmpty()) {
            return new FolderSource(folder, () -> root(folder).isEmpty());
        }
        GitSource git = GitSource.local(root.get(), folder, branch);
        try {
            if (git.tracksFiles()) {
                return git;
            }
        } catch (IOException | RuntimeException e) {
            git.close();
            throw e;
        }
        return new FolderSource(folder, new FolderSource.Condition() {
            @Override
            public boolean holds() throws IOException {
                return !git.tracksFiles();
            }

            @Override
            public void close() {
                git.close();
            }
        });
    }

    /** The nearest folder, this one included, that is a work tree or a bare repository. */
    private static Optional<Path> root(Path folder) {
        if (Files.isRegularFile(folder.resolve("HEAD")) && Files.isDirectory(folder.resolve("objects"))) {
            return Optional.of(folder);
        }
        for (Path above = folder; above != null; above = above.getParent()) {
            if (Files.exists(above.resolve(".git"))) {
                return Optional.of(above);
            }
        }
        return Optional.empty();
    }
}
