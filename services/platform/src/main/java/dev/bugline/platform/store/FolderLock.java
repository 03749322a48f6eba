package dev.bugline.platform.store;

import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Failures;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A folder held by one holder at a time. The system lets go when the process dies, however it dies. */
public final class FolderLock implements AutoCloseable {
    // Closing any channel to a file drops the process's lock on it, so this process must never open a held one again.
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final FileChannel channel;

    private FolderLock(Path folder, FileChannel channel) {
        this.folder = folder;
        this.channel = channel;
    }

    /** Creates the folder if need be. Empty when another holds it. */
    public static Optional<FolderLock> tryTake(Path wanted) {
        try {
            Path folder = Files.createDirectories(wanted).toRealPath();
            if (!HELD.add(folder)) {
                return Optional.empty();
            }
            FileChannel channel =
                    FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            FolderLock lock = new FolderLock(folder, channel);
            if (channel.tryLock() == null) {
                lock.close();
                return Optional.empty();
            }
            return Optional.of(lock);
        } catch (IOException e) {
            throw new BuglineException("%s cannot be used: %s".formatted(wanted, Failures.describe(e)), e);
        }
    }

    public static boolean held(Path folder) {
        Optional<FolderLock> lock = tryTake(folder);
        lock.ifPresent(FolderLock::close);
        return lock.isEmpty();
    }

    public Path folder() {
        return folder;
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            HELD.remove(folder);
        }
    }
}
