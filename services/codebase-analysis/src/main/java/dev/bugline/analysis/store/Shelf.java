package dev.bugline.analysis.store;

import dev.bugline.platform.store.Database;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Bytes by key, in a file that may be deleted at any time. It only saves work, so after a failure it holds nothing and
 * analysis goes on. For one thread at a time.
 */
final class Shelf implements AutoCloseable {
    private static final int BATCH = 500;

    private final Path file;
    private final Map<String, byte[]> unsaved = new HashMap<>();
    private @Nullable Database database;
    private boolean failed;

    Shelf(Path file) {
        this.file = file;
    }

    Optional<byte[]> get(String key) {
        // Without a file there is nothing to read, and a small repository never pays for loading SQLite.
        if (failed || (database == null && !file.toFile().exists())) {
            return Optional.empty();
        }
        try {
            return database().first("SELECT bytes FROM parts WHERE key = ?", row -> row.getBytes(1), key);
        } catch (UncheckedIOException e) {
            fail(e);
            return Optional.empty();
        }
    }

    void put(String key, byte[] bytes) {
        unsaved.put(key, bytes);
        if (unsaved.size() >= BATCH) {
            save();
        }
    }

    /** Saves the rest, unless all that was ever put is less than a batch: that is quicker to make again. */
    void flush() {
        if (database != null) {
            save();
        }
    }

    private void save() {
        try {
            if (!failed && !unsaved.isEmpty()) {
                Database open = database();
                open.transaction(() -> unsaved.forEach(
                        (key, bytes) -> open.execute("INSERT OR IGNORE INTO parts VALUES (?, ?)", key, bytes)));
            }
        } catch (UncheckedIOException e) {
            fail(e);
        }
        unsaved.clear();
    }

    private Database database() {
        if (database == null) {
            database = Database.open(file);
            database.execute("CREATE TABLE IF NOT EXISTS parts (key TEXT PRIMARY KEY, bytes BLOB NOT NULL)");
        }
        return database;
    }

    private void fail(UncheckedIOException cause) {
        failed = true;
        LoggerFactory.getLogger(Shelf.class).warn("{} Delete it to have the index kept again.", cause.getMessage());
    }

    @Override
    public void close() {
        if (database != null) {
            database.close();
        }
    }
}
