package dev.bugline.audit;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.bugline.audit.domain.Census;
import dev.bugline.audit.domain.Moment;
import dev.bugline.audit.domain.Status;
import dev.bugline.events.Entry;
import dev.bugline.events.Filing;
import dev.bugline.platform.domain.Filings;
import java.nio.file.Path;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The read model's answers about the past and about the whole. For one thread. */
public final class History implements AutoCloseable {
    private static final int PAGE = 1_000;

    /** A submitted item and when it came. */
    public record Submitted(
            Entry entry, Instant at, @Nullable String actor) {}

    private final Tables tables;

    public History(Path folder) {
        tables = new Tables(folder);
    }

    /** What happened to these reports, and to their problem's ticket, in order of time. */
    public List<Moment> story(List<String> reportIds, String problemId) {
        ArrayNode ids = JsonNodeFactory.instance.arrayNode();
        reportIds.forEach(ids::add);
        return tables.database.query(
                """
                SELECT at, type, worker, actor, text, place FROM events WHERE rowid IN (
                    SELECT events.rowid FROM entries JOIN events USING (submission, position)
                        WHERE report IN (SELECT value FROM json_each(?1))
                    UNION SELECT rowid FROM events WHERE problem = ?2)
                ORDER BY at, stage, rowid""",
                row -> new Moment(
                        Instant.ofEpochMilli(row.getLong(1)),
                        row.getString(2),
                        row.getString(3),
                        row.getString(4),
                        row.getString(5),
                        row.getString(6)),
                ids.toString(),
                problemId);
    }

    /** The reports of that id, or with that source id, that duplicate-check has not decided. */
    public List<String> undecided(String reference) {
        return tables.database.query(
                "SELECT DISTINCT report FROM entries WHERE report IS NOT NULL AND (source_id = ?1 OR (length(?1) > 5 AND report BETWEEN ?1 AND ?1 || 'g'))",
                row -> row.getString(1),
                reference);
    }

    /** Every item that came in that time, oldest first, a page at a time. */
    public void submitted(Instant from, Instant until, Consumer<Submitted> sink) {
        Submitted last = new Submitted(new Entry("", 0), from, null);
        List<Submitted> page;
        do {
            page = tables.database.query(
                    """
                    SELECT submission, position, at, actor FROM entries WHERE source IS NOT NULL AND (at, submission, position) > (?, ?, ?)
                        AND at < ? ORDER BY at, submission, position LIMIT ?""",
                    row -> new Submitted(
                            new Entry(row.getString(1), row.getInt(2)),
                            Instant.ofEpochMilli(row.getLong(3)),
                            row.getString(4)),
                    last.at().toEpochMilli(),
                    last.entry().getSubmission(),
                    last.entry().getPosition(),
                    until.toEpochMilli(),
                    PAGE);
            page.forEach(sink);
            last = page.isEmpty() ? last : page.get(page.size() - 1);
        } while (page.size() == PAGE);
    }

    public Census census() {
        List<Filing> waiting = tables.filings.waiting();
        List<Filing> unfiled = waiting.stream().filter(Filings::needsTicket).toList();
        long refused =
                unfiled.stream().filter(filing -> filing.getRejection() != null).count();
        long drafted = unfiled.stream()
                .filter(filing -> filing.getRejection() == null && filing.getDraft() != null)
                .count();
        String undecided =
                "FROM entries WHERE report IS NOT NULL AND report NOT IN (SELECT id FROM reports) AND rejected IS ";

        Map<Status, Long> outcomes = new EnumMap<>(Status.class);
        outcomes.put(
                Status.FILED,
                count(
                        "count(*) FROM reports JOIN filings USING (problem) WHERE type = 'ProblemOpened' AND issue_key IS NOT NULL"));
        outcomes.put(Status.DRAFTED, drafted);
        outcomes.put(Status.MERGED, count("count(*) FROM reports WHERE type = 'ReportMerged'"));
        outcomes.put(
                Status.HELD,
                count("count(*) FROM reports WHERE type = 'ReportHeld'")
                        + count("count(*) FROM filings WHERE approval IS NOT NULL"));
        outcomes.put(
                Status.SKIPPED,
                count("count(*) FROM entries WHERE skipped IS NOT NULL")
                        + count(
                                "count(*) FROM reports JOIN filings USING (problem) WHERE type = 'ProblemOpened' AND issue_key IS NULL AND NOT waiting AND approval IS NULL"));
        outcomes.put(
                Status.REJECTED,
                refused
                        + count(
                                "count(*) FROM entries WHERE report IS NULL AND source IS NOT NULL AND rejected IS NOT NULL")
                        + count("count(DISTINCT report) " + undecided + "NOT NULL"));
        outcomes.put(
                Status.PENDING,
                unfiled.size()
                        - refused
                        - drafted
                        + count("count(DISTINCT report) " + undecided + "NULL")
                        + count(
                                "count(*) FROM reports WHERE type = 'ProblemOpened' AND problem NOT IN (SELECT problem FROM filings)"));
        return new Census(
                outcomes,
                waiting.stream().filter(filing -> !filing.getReleased()).count(),
                waiting.stream()
                        .filter(filing -> Filings.rejection(filing).isPresent())
                        .count(),
                count("count(*) FROM dead_letters"),
                tables.database.query(
                        "SELECT group_concat(issue_key, ' and ' ORDER BY rowid) FROM marked GROUP BY problem HAVING count(*) > 1",
                        row -> row.getString(1)));
    }

    private long count(String query) {
        return tables.database.first("SELECT " + query, row -> row.getLong(1)).orElseThrow();
    }

    @Override
    public void close() {
        tables.close();
    }
}
