package dev.bugline.jira.mirror;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Strings;
import com.google.common.hash.Hashing;
import dev.bugline.events.IssueMirrored;
import dev.bugline.events.IssueRef;
import dev.bugline.jira.domain.Destination;
import dev.bugline.jira.domain.IssueReader;
import dev.bugline.platform.serde.Avro;
import dev.bugline.platform.store.Database;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The project's issues as last read, and an outbox of the changes that are not on the log yet. It can be deleted: the
 * next sync fills it again. Safe for many threads.
 */
public final class IssueTable implements AutoCloseable {
    /** An issue that carries a problem's marker. */
    public record Marked(String problemId, IssueRef issue) {}

    /** A change that waits to be emitted. */
    public record Change(long sequence, IssueMirrored event) {}

    /** What is remembered between starts, beside the issues. */
    public enum Note {
        /** When the last search for changes began, on the site's clock. */
        SEARCHED,
        /** When the whole project was last listed. */
        LISTED,
        /** When the last Retry-After runs out. */
        RETRY_AFTER,
        /** The same, where it came with an outage. */
        DOWN_UNTIL
    }

    private static final String ROW = "SELECT problem, id, key, url FROM issues WHERE ";

    private final Database database;
    private long version;

    public IssueTable(Path folder) {
        database =
                Database.open(folder.resolve("issues-1-" + Avro.fingerprint(IssueMirrored.getClassSchema()) + ".db"));
        // number is 0 outside the project; updated and digest are null until the issue is read; news marks a marker or
        // key that its filing may not know; doubled is 1 for a marker's later issue and 2 once that is linked.
        database.execute(
                "CREATE TABLE IF NOT EXISTS issues (id INTEGER PRIMARY KEY, key TEXT, url TEXT, number INTEGER,"
                        + " problem TEXT, updated INTEGER, digest TEXT, news INTEGER DEFAULT 0, doubled INTEGER DEFAULT 0)");
        database.execute("CREATE INDEX IF NOT EXISTS by_problem ON issues (problem)");
        database.execute("CREATE INDEX IF NOT EXISTS by_number ON issues (number)");
        database.execute("CREATE INDEX IF NOT EXISTS with_news ON issues (id) WHERE news");
        database.execute("CREATE INDEX IF NOT EXISTS to_link ON issues (id) WHERE doubled = 1");
        database.execute("CREATE INDEX IF NOT EXISTS unread ON issues (id) WHERE updated IS NULL");
        database.execute(
                "CREATE TABLE IF NOT EXISTS outbox (sequence INTEGER PRIMARY KEY AUTOINCREMENT, url TEXT UNIQUE, event BLOB)");
        database.execute("CREATE TABLE IF NOT EXISTS notes (name TEXT PRIMARY KEY, value TEXT)");
        // Nobody is reading these back any more, so they must be found again.
        database.execute("DELETE FROM issues WHERE updated IS NULL AND problem IS NULL");
    }

    /** Empties a table that mirrors another destination, and reports that one's issues as gone. */
    public synchronized void pointAt(Destination destination) {
        if (!text("destination").equals(Optional.of(destination.address()))) {
            database.transaction(() -> {
                rows("1").forEach(this::remove);
                database.execute("DELETE FROM notes WHERE name <> ?", Note.RETRY_AFTER.name());
                putText("destination", destination.address());
            });
        }
    }

    /** Grows with every change, so that callers know when to look again. */
    public synchronized long version() {
        return version;
    }

    /** The earliest issue with the problem's marker. */
    public synchronized Optional<IssueRef> ticketOf(String problemId) {
        return issue("problem = ? ORDER BY id LIMIT 1", problemId);
    }

    public synchronized Optional<IssueRef> withId(String id) {
        return issue("id = ?", id);
    }

    public synchronized boolean isMarked(String id) {
        return issue("id = ? AND problem IS NOT NULL", id).isPresent();
    }

    public synchronized long highestNumber() {
        return number("SELECT max(number) FROM issues");
    }

    synchronized long sizeOfProject() {
        return number("SELECT count(*) FROM issues WHERE number > 0");
    }

    synchronized Set<Long> numbersAbove(long floor) {
        return new HashSet<>(
                database.query("SELECT number FROM issues WHERE number > ?", row -> row.getLong(1), floor));
    }

    /** The ids of all issues that were ever read, moved ones included. */
    synchronized Set<String> readIds(boolean onlyMoved) {
        String sql = "SELECT id FROM issues WHERE updated IS NOT NULL" + (onlyMoved ? " AND number = 0" : "");
        return new LinkedHashSet<>(database.query(sql, row -> row.getString(1)));
    }

    synchronized boolean isCurrent(String id, Instant updated) {
        return issue("id = ? AND updated >= ?", id, updated.toEpochMilli()).isPresent();
    }

    /** Records issues that a create has just returned, with the problem where that is known. */
    public synchronized void created(Destination destination, List<IssueRef> issues, @Nullable String problemId) {
        change(() -> issues.forEach(issue -> database.execute(
                "INSERT INTO issues (id, key, url, number, problem) VALUES (?1, ?2, ?3, ?4, ?5)"
                        + " ON CONFLICT (id) DO UPDATE SET problem = coalesce(problem, ?5)",
                issue.getId(),
                issue.getKey(),
                issue.getUrl(),
                destination.number(issue.getKey()),
                problemId)));
    }

    /** Takes in issues as Jira returned them. An older state never replaces a newer one. */
    public void store(IssueReader reader, List<JsonNode> issues) {
        List<IssueMirrored> events = issues.stream().map(reader::read).toList();
        synchronized (this) {
            change(() -> {
                for (int index = 0; index < events.size(); index++) {
                    store(reader.destination(), events.get(index), IssueReader.updatedAt(issues.get(index)));
                }
            });
        }
    }

    private void store(Destination destination, IssueMirrored event, Instant updated) {
        String id = event.getIssueId();
        byte[] encoded = Avro.encode(event);
        String digest = Hashing.farmHashFingerprint64().hashBytes(encoded).toString();
        if (isCurrent(id, updated.plusMillis(1))) {
            return;
        }
        if (issue("id = ? AND digest = ?", id, digest).isPresent()) {
            database.execute("UPDATE issues SET updated = ? WHERE id = ?", updated.toEpochMilli(), id);
            return;
        }
        String problemId = event.getMarker() == null ? null : event.getMarker().getProblemId();
        database.execute(
                "INSERT INTO issues VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?5 IS NOT NULL, ?8) ON CONFLICT (id) DO UPDATE SET"
                        + " key = ?2, url = ?3, number = ?4, problem = coalesce(?5, problem), updated = ?6, digest = ?7,"
                        + " news = news OR (coalesce(?5, problem) IS NOT NULL AND (key <> ?2 OR (updated IS NOT NULL AND problem IS NULL))),"
                        + " doubled = max(doubled, ?8)",
                id,
                event.getKey(),
                event.getUrl(),
                destination.number(event.getKey()),
                problemId,
                updated.toEpochMilli(),
                digest,
                event.getDuplicateOf() == null ? 0 : 2);
        database.execute(
                "UPDATE issues SET doubled = 1 WHERE problem = ?1 AND doubled = 0"
                        + " AND id > (SELECT min(id) FROM issues WHERE problem = ?1)",
                problemId);
        post(event.getUrl(), encoded);
    }

    synchronized void remove(Collection<String> ids) {
        change(() -> ids.forEach(id -> rows("id = ?", id).forEach(this::remove)));
    }

    private void remove(Marked row) {
        database.execute("DELETE FROM issues WHERE id = ?", row.issue().getId());
        post(row.issue().getUrl(), Avro.encode(IssueReader.gone(row.issue(), Strings.emptyToNull(row.problemId()))));
    }

    private void post(String url, byte[] event) {
        database.execute("INSERT OR REPLACE INTO outbox (url, event) VALUES (?, ?)", url, event);
    }

    /** The oldest changes in the outbox. */
    public synchronized List<Change> changes(int most) {
        return database.query(
                "SELECT sequence, event FROM outbox ORDER BY sequence LIMIT ?",
                row -> new Change(row.getLong(1), Avro.decode(IssueMirrored.class, row.getBytes(2))),
                most);
    }

    public synchronized void emitted(long upToSequence) {
        database.execute("DELETE FROM outbox WHERE sequence <= ?", upToSequence);
    }

    /** Marked issues that were found by a sync, or that have a new key. */
    public synchronized List<Marked> news(int most) {
        return rows("news ORDER BY id LIMIT ?", most);
    }

    public synchronized void told(List<Marked> news) {
        database.transaction(() -> news.forEach(row -> database.execute(
                "UPDATE issues SET news = 0 WHERE id = ? AND key = ?",
                row.issue().getId(),
                row.issue().getKey())));
    }

    /** An issue whose marker an earlier issue has too, and that is not linked to it yet. */
    public synchronized Optional<Marked> nextDouble() {
        return rows("doubled = 1 LIMIT 1").stream().findFirst();
    }

    public synchronized void linked(String id) {
        database.execute("UPDATE issues SET doubled = 2 WHERE id = ?", id);
    }

    public synchronized Optional<Instant> note(Note note) {
        return text(note.name()).map(Instant::parse);
    }

    public synchronized void note(Note note, Instant time) {
        putText(note.name(), time.toString());
    }

    private Optional<String> text(String name) {
        return database.first("SELECT value FROM notes WHERE name = ?", row -> row.getString(1), name);
    }

    private void putText(String name, String value) {
        database.execute("INSERT OR REPLACE INTO notes VALUES (?, ?)", name, value);
    }

    private void change(Runnable writes) {
        database.transaction(writes);
        version++;
    }

    private long number(String sql) {
        return database.first(sql, row -> row.getLong(1)).orElse(0L);
    }

    private Optional<IssueRef> issue(String condition, Object... arguments) {
        return rows(condition, arguments).stream().findFirst().map(Marked::issue);
    }

    private List<Marked> rows(String condition, Object... arguments) {
        return database.query(
                ROW + condition,
                row -> new Marked(
                        Strings.nullToEmpty(row.getString(1)),
                        new IssueRef(row.getString(2), row.getString(3), row.getString(4))),
                arguments);
    }

    @Override
    public synchronized void close() {
        database.close();
    }
}
