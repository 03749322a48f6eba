package dev.bugline.platform.store;

import dev.bugline.events.Filing;
import dev.bugline.events.TicketFiled;
import dev.bugline.platform.domain.Events;
import dev.bugline.platform.domain.Filings;
import dev.bugline.platform.serde.Avro;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.avro.specific.SpecificRecord;
import org.jspecify.annotations.Nullable;

/** The fold of the tickets topic, on disk. Changes stay in memory until {@link #save}. */
public final class FilingTable {
    /** Part of the name of every file that holds this table. Raise the number when the fold changes. */
    public static final String VERSION = "2-" + Avro.fingerprint(Filing.getClassSchema());

    private record Change(int partition, Filing filing) {}

    private final Database database;
    private final Predicate<Filing> unfinished;
    private final Map<String, Change> changes = new LinkedHashMap<>();

    /** The test marks the filings that {@link #unfinished} finds without reading the others. */
    public FilingTable(Database database, Predicate<Filing> unfinished) {
        this.database = database;
        this.unfinished = unfinished;
        database.execute(
                "CREATE TABLE IF NOT EXISTS filings (problem TEXT PRIMARY KEY, part INTEGER,"
                        + " unfinished INTEGER, waiting INTEGER, issue_key TEXT, filing BLOB, filed_at INTEGER, approval TEXT)");
        database.execute("CREATE INDEX IF NOT EXISTS unfinished_filings ON filings (part) WHERE unfinished");
    }

    public Optional<Filing> find(String problemId) {
        return Optional.ofNullable(changes.get(problemId))
                .map(Change::filing)
                .or(() -> database.first("SELECT filing FROM filings WHERE problem = ?", FilingTable::read, problemId));
    }

    public Filing apply(int partition, SpecificRecord event) {
        String problemId = Events.problemId(event);
        Filing filing = Filings.apply(find(problemId).orElseGet(() -> Filings.empty(problemId)), event);
        changes.put(problemId, new Change(partition, filing));
        return filing;
    }

    /** As last saved, oldest first. */
    public List<Filing> unfinished(int partition) {
        return database.query(
                "SELECT filing FROM filings WHERE unfinished AND part = ? ORDER BY rowid",
                FilingTable::read,
                partition);
    }

    /** Those with anything that has yet to reach Jira, as last saved, oldest first. */
    public List<Filing> waiting() {
        return database.query("SELECT filing FROM filings WHERE waiting ORDER BY rowid", FilingTable::read);
    }

    /** The problems whose ticket was filed before that time and is not left behind, as last saved. */
    public List<String> filedBefore(int partition, Instant time) {
        return database.query(
                "SELECT problem FROM filings WHERE filed_at < ? AND part = ?",
                row -> row.getString(1),
                time.toEpochMilli(),
                partition);
    }

    /** Those whose plan waits for a person, as last saved, oldest first. */
    public List<Filing> awaitingApproval() {
        return database.query("SELECT filing FROM filings WHERE approval > '' ORDER BY rowid", FilingTable::read);
    }

    public int unsaved() {
        return changes.size();
    }

    /** Call inside the transaction that saves the offsets. */
    public void save() {
        changes.forEach((problemId, change) -> database.execute(
                "INSERT INTO filings VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT (problem)"
                        + " DO UPDATE SET unfinished = ?3, waiting = ?4, issue_key = ?5, filing = ?6, filed_at = ?7, approval = ?8",
                problemId,
                change.partition(),
                unfinished.test(change.filing()),
                Filings.waiting(change.filing()),
                Optional.ofNullable(change.filing().getFiled())
                        .map(filed -> filed.getIssue().getKey())
                        .orElse(null),
                Avro.encode(change.filing()),
                filedAt(change.filing()),
                change.filing().getApproval()));
        changes.clear();
    }

    private static @Nullable Long filedAt(Filing filing) {
        TicketFiled filed = filing.getFiled();
        return filed == null || filing.getLeftBehind()
                ? null
                : filed.getEnvelope().getAt().toEpochMilli();
    }

    private static Filing read(ResultSet row) throws SQLException {
        return Avro.decode(Filing.class, row.getBytes(1));
    }
}
