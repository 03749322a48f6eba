package dev.bugline.intake.submit;

import dev.bugline.platform.settings.Workspace;
import dev.bugline.platform.store.Database;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Hands over each file that lands in a folder, once it is completely written, and again only if it changes. It polls,
 * because network shares and container volumes send no notice of changes. For one thread.
 */
public final class FolderWatch implements AutoCloseable {
    private static final Pattern UNFINISHED =
            Pattern.compile("(?i)[.~#].*|.*(~|\\.(tmp|temp|part|partial|crdownload|download|swp|filepart))");

    private record Sighting(String version, Instant since) {}

    private final Path folder;
    private final Set<Path> leftOut;
    private final Duration quiet;
    private final Database memory;
    private final Map<Path, String> handedOver = new HashMap<>();
    private Map<Path, Sighting> sightings = Map.of();

    /**
     * Watches the folder and those below it.
     *
     * @param quiet how long a file must stay unchanged
     * @param store remembers what was handed over, across restarts
     */
    public FolderWatch(Path folder, Set<Path> leftOut, Duration quiet, Path store) {
        this.folder = Workspace.real(folder);
        this.leftOut = leftOut;
        this.quiet = quiet;
        this.memory = Database.open(store);
        memory.execute("CREATE TABLE IF NOT EXISTS files (path TEXT PRIMARY KEY, version TEXT)");
        memory.query("SELECT path, version FROM files", row -> Map.entry(Path.of(row.getString(1)), row.getString(2)))
                .forEach(file -> handedOver.put(file.getKey(), file.getValue()));
    }

    /** Looks once. The files count as handed over when the sink returns. */
    public void scan(Instant now, Consumer<List<Path>> sink) {
        Map<Path, Sighting> seen = new TreeMap<>();
        versions().forEach((file, version) -> {
            if (!version.equals(handedOver.get(file))) {
                Sighting before = sightings.get(file);
                seen.put(
                        file, before != null && before.version().equals(version) ? before : new Sighting(version, now));
            }
        });
        sightings = seen;
        Map<Path, Sighting> ready = new TreeMap<>(seen);
        ready.values().removeIf(sighting -> sighting.since().plus(quiet).isAfter(now));
        if (!ready.isEmpty()) {
            ready.keySet().removeAll(OpenFiles.beingWritten(ready.keySet()));
        }
        if (!ready.isEmpty()) {
            sink.accept(List.copyOf(ready.keySet()));
            memory.transaction(() -> ready.forEach((file, sighting) -> {
                memory.execute("INSERT OR REPLACE INTO files VALUES (?, ?)", file.toString(), sighting.version());
                handedOver.put(file, sighting.version());
            }));
        }
    }

    /** Links are not followed, and an empty file is taken for one that is about to be written. */
    private Map<Path, String> versions() {
        Map<Path, String> versions = new HashMap<>();
        try {
            Files.walkFileTree(folder, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                    return directory.equals(folder) || wanted(directory)
                            ? FileVisitResult.CONTINUE
                            : FileVisitResult.SKIP_SUBTREE;
                }

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    if (attributes.isRegularFile() && attributes.size() > 0 && wanted(file)) {
                        versions.put(file, attributes.size() + "@" + attributes.lastModifiedTime());
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path gone, IOException failure) {
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return versions;
    }

    private boolean wanted(Path path) {
        return !leftOut.contains(path)
                && !UNFINISHED.matcher(path.getFileName().toString()).matches();
    }

    @Override
    public void close() {
        memory.close();
    }
}
