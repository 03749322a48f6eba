package dev.bugline.platform.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;

/**
 * One connection to a SQLite file, for one thread. Failures are {@link UncheckedIOException}s, so that a worker tries
 * again and blames no event.
 */
public final class Database implements AutoCloseable {
    /** Reads the current row. */
    @FunctionalInterface
    public interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    private static final int CACHE_KIB = 24 * 1024;

    private final Path file;
    private final Connection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();

    private Database(Path file, Connection connection) {
        this.file = file;
        this.connection = connection;
    }

    /** Put the version of the tables and of what they hold in the file's name: a new version then starts empty. */
    public static Database open(Path file) {
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(30_000);
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        // A power cut may lose the last commits, which are read from Kafka again, but never damages the file.
        config.setSynchronous(SQLiteConfig.SynchronousMode.NORMAL);
        config.setGetGeneratedKeys(false);
        // Keys are hashes, so writes touch index pages at random.
        config.setCacheSize(-CACHE_KIB);
        config.setPragma(SQLiteConfig.Pragma.WAL_AUTOCHECKPOINT, "8000");
        try {
            Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
            return new Database(
                    file,
                    config.createConnection(
                            "jdbc:sqlite:" + file.toAbsolutePath().toUri()));
        } catch (IOException | SQLException e) {
            throw failure(file, e);
        }
    }

    public void execute(String sql, @Nullable Object... arguments) {
        try {
            prepare(sql, arguments).executeUpdate();
        } catch (SQLException e) {
            throw failure(file, e);
        }
    }

    public <T> List<T> query(String sql, Row<T> mapper, @Nullable Object... arguments) {
        try (ResultSet rows = prepare(sql, arguments).executeQuery()) {
            List<T> results = new ArrayList<>();
            while (rows.next()) {
                results.add(mapper.read(rows));
            }
            return results;
        } catch (SQLException e) {
            throw failure(file, e);
        }
    }

    public <T> Optional<T> first(String sql, Row<T> mapper, @Nullable Object... arguments) {
        return query(sql, mapper, arguments).stream().findFirst();
    }

    /** All of the writes or none. */
    public void transaction(Runnable writes) {
        execute("BEGIN IMMEDIATE");
        try {
            writes.run();
        } catch (RuntimeException e) {
            execute("ROLLBACK");
            throw e;
        }
        execute("COMMIT");
    }

    private PreparedStatement prepare(String sql, @Nullable Object[] arguments) throws SQLException {
        PreparedStatement statement = statements.get(sql);
        if (statement == null || statement.isClosed()) {
            statement = connection.prepareStatement(sql);
            statements.put(sql, statement);
        }
        for (int index = 0; index < arguments.length; index++) {
            statement.setObject(index + 1, arguments[index]);
        }
        return statement;
    }

    private static UncheckedIOException failure(Path file, Exception cause) {
        return new UncheckedIOException(
                "The local store %s failed: %s".formatted(file, cause.getMessage()), new IOException(cause));
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw failure(file, e);
        }
    }
}
