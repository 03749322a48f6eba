package dev.bugline.audit;

import dev.bugline.audit.domain.Outcome;
import dev.bugline.events.DeadLettered;
import dev.bugline.events.ProblemOpened;
import dev.bugline.events.ReportHeld;
import dev.bugline.events.ReportMerged;
import dev.bugline.platform.serde.Avro;
import dev.bugline.platform.store.Database;
import dev.bugline.platform.store.FilingTable;
import dev.bugline.platform.store.OffsetTable;
import java.nio.file.Path;
import java.util.List;

/** The read model's SQLite file. */
final class Tables implements AutoCloseable {
    /** Raise the number when a table or what is written to it changes; the read model is then built again. */
    private static final String FILE = "read-model-3-%s-%s.db"
            .formatted(
                    FilingTable.VERSION,
                    Avro.fingerprint(
                            ProblemOpened.getClassSchema(),
                            ReportMerged.getClassSchema(),
                            ReportHeld.getClassSchema(),
                            DeadLettered.getClassSchema()));

    // Topics are read in no fixed order, so each event fills its own columns of a row that may not exist yet.
    private static final List<String> DEFINITIONS = List.of(
            """
            CREATE TABLE IF NOT EXISTS entries (submission TEXT, position INTEGER, report TEXT, source TEXT, source_id TEXT,
                file_id TEXT, at INTEGER, actor TEXT, decided INTEGER, arrived INTEGER, skipped TEXT, rejected TEXT,
                PRIMARY KEY (submission, position)) WITHOUT ROWID""",
            "CREATE INDEX IF NOT EXISTS entries_by_report ON entries (report)",
            "CREATE INDEX IF NOT EXISTS entries_by_time ON entries (at)",
            "CREATE INDEX IF NOT EXISTS entries_by_file ON entries (file_id) WHERE file_id IS NOT NULL",
            """
            CREATE TABLE IF NOT EXISTS reports (id TEXT PRIMARY KEY, source_id TEXT, problem TEXT, at INTEGER, type TEXT,
                decision BLOB)""",
            "CREATE INDEX IF NOT EXISTS reports_by_source_id ON reports (source_id) WHERE source_id IS NOT NULL",
            "CREATE INDEX IF NOT EXISTS reports_by_problem ON reports (problem)",
            "CREATE INDEX IF NOT EXISTS held_reports ON reports (at) WHERE type = 'ReportHeld'",
            """
            CREATE TABLE IF NOT EXISTS events (submission TEXT, position INTEGER, problem TEXT, at INTEGER, stage INTEGER,
                type TEXT, worker TEXT, actor TEXT, text TEXT, place TEXT)""",
            "CREATE INDEX IF NOT EXISTS events_by_entry ON events (submission, position) WHERE submission IS NOT NULL",
            "CREATE INDEX IF NOT EXISTS events_by_problem ON events (problem) WHERE problem IS NOT NULL",
            "CREATE TABLE IF NOT EXISTS marked (issue TEXT PRIMARY KEY, issue_key TEXT, problem TEXT)",
            "CREATE TABLE IF NOT EXISTS dead_letters (id TEXT PRIMARY KEY, at INTEGER, letter BLOB)");

    final Database database;
    final FilingTable filings;
    final OffsetTable offsets;

    Tables(Path folder) {
        database = Database.open(folder.resolve(FILE));
        filings = new FilingTable(database, filing -> !Outcome.atRest(filing, false));
        offsets = new OffsetTable(database);
        DEFINITIONS.forEach(database::execute);
    }

    @Override
    public void close() {
        database.close();
    }
}
