package dev.bugline.audit;

import static java.util.Objects.requireNonNull;

import dev.bugline.audit.domain.Decision;
import dev.bugline.audit.domain.Outcome;
import dev.bugline.audit.domain.Status;
import dev.bugline.events.DeadLettered;
import dev.bugline.events.Entry;
import dev.bugline.events.Filing;
import dev.bugline.events.ProblemOpened;
import dev.bugline.events.ReportHeld;
import dev.bugline.events.ReportMerged;
import dev.bugline.platform.kafka.Cluster;
import dev.bugline.platform.serde.Avro;
import dev.bugline.schemas.Topic;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** Answers questions about reports from what the {@link Follower} has read. Safe for many threads. */
public final class ReadModel implements AutoCloseable {
    private static final Map<String, Class<? extends SpecificRecord>> DECISIONS = Map.of(
            "ProblemOpened", ProblemOpened.class, "ReportMerged", ReportMerged.class, "ReportHeld", ReportHeld.class);

    private static final String ENTRY =
            "SELECT report, source, source_id, decided, at, arrived, skipped, rejected FROM entries ";

    private record Progress(
            @Nullable String report,
            @Nullable String source,
            @Nullable String sourceId,
            boolean decided,
            long at,
            boolean arrived,
            @Nullable String skipped,
            @Nullable String rejected) {}

    private final Tables tables;

    public ReadModel(Path folder) {
        tables = new Tables(folder);
    }

    /** Empty until the read model has seen the entry come in. */
    public synchronized Optional<Outcome> outcome(Entry entry) {
        return progress(entry).flatMap(this::outcome);
    }

    /** Whether the entry's effects have reached the tickets topic. */
    public synchronized boolean arrived(Entry entry) {
        return progress(entry).filter(Progress::arrived).isPresent();
    }

    /** Why a stage sent the entry to dead letters. */
    public synchronized Optional<String> rejection(Entry entry) {
        return progress(entry).map(Progress::rejected);
    }

    /** As the report stands now, whatever was decided before. */
    public synchronized Outcome outcome(Decision earlier) {
        Decision now = decision(earlier.report().getId()).orElse(earlier);
        return Outcome.of(now.origin().getSource(), now, filing(now.problemId()).orElse(null));
    }

    private Optional<Progress> progress(Entry entry) {
        return tables.database.first(
                ENTRY + "WHERE submission = ? AND position = ?",
                ReadModel::readProgress,
                entry.getSubmission(),
                entry.getPosition());
    }

    /** As of the report's latest submission. */
    public synchronized Optional<Outcome> outcome(String reportId) {
        return tables.database
                .first(
                        ENTRY + "WHERE report = ? AND source IS NOT NULL ORDER BY at DESC LIMIT 1",
                        ReadModel::readProgress,
                        reportId)
                .flatMap(this::outcome);
    }

    private Optional<Outcome> outcome(Progress entry) {
        String source = entry.source();
        if (source == null) {
            return Optional.empty();
        }
        Outcome pending = Outcome.undecided(entry.report(), source, entry.sourceId(), Status.PENDING, null);
        if (entry.skipped() != null) {
            return Optional.of(pending.as(Status.SKIPPED, entry.skipped()));
        }
        if (entry.rejected() != null) {
            return Optional.of(pending.as(Status.REJECTED, entry.rejected()));
        }
        return Optional.ofNullable(entry.decided() ? entry.report() : null)
                .flatMap(this::decision)
                // Until this entry's own event is on the tickets topic, the filing is that of an earlier run.
                .map(decision -> Outcome.of(
                        source,
                        decision,
                        entry.arrived() ? filing(decision.problemId()).orElse(null) : null))
                .map(outcome ->
                        outcome.status() == Status.FILED && outcome.filedBefore(Instant.ofEpochMilli(entry.at()))
                                ? outcome.as(Status.FILED, "It was filed before; nothing new was made.")
                                : outcome)
                .or(() -> Optional.of(pending));
    }

    public synchronized Optional<Decision> decision(String reportId) {
        return tables.database.first("SELECT type, decision FROM reports WHERE id = ?", ReadModel::decision, reportId);
    }

    /** The reports that a report id or its start, a source id or a Jira key stands for, oldest first. */
    public synchronized List<Decision> find(String reference) {
        return tables.database.query("""
                SELECT type, decision FROM reports WHERE source_id = ?1 OR (length(?1) > 5 AND id BETWEEN ?1 AND ?1 || 'g')
                    OR problem IN (SELECT problem FROM filings WHERE issue_key = upper(?1)) ORDER BY rowid""", ReadModel::decision, reference);
    }

    public synchronized List<Decision> held() {
        return tables.database.query(
                "SELECT type, decision FROM reports WHERE type = 'ReportHeld' ORDER BY at", ReadModel::decision);
    }

    public synchronized List<Filing> awaitingApproval() {
        return tables.filings.awaitingApproval();
    }

    public synchronized Optional<Filing> filing(String problemId) {
        return tables.filings.find(problemId);
    }

    /** Everything that has yet to reach Jira, oldest first. */
    public synchronized List<Filing> waiting() {
        return tables.filings.waiting();
    }

    /** Whether the publisher and the drafts folder have done all that they can. */
    public synchronized boolean atRest(Cluster cluster, boolean jiraDown) {
        return cluster.partitions(Topic.TICKETS).stream()
                .flatMap(partition -> tables.filings.unfinished(partition.partition()).stream())
                .allMatch(filing -> Outcome.atRest(filing, jiraDown));
    }

    /** The ticket that was made from an earlier form of the same file. */
    public synchronized Optional<String> ticketOfFile(String fileId) {
        return tables.database.first("""
                SELECT issue_key FROM entries JOIN reports ON reports.id = report JOIN filings USING (problem)
                WHERE file_id = ? AND issue_key IS NOT NULL ORDER BY entries.at DESC LIMIT 1""", row -> row.getString(1), fileId);
    }

    /** Oldest first. */
    public synchronized List<DeadLettered> deadLetters() {
        return tables.database.query(
                "SELECT letter FROM dead_letters ORDER BY at", row -> Avro.decode(DeadLettered.class, row.getBytes(1)));
    }

    /** A test of whether the read model has seen all that is on the topics now. */
    public BooleanSupplier catchingUp(Cluster cluster) {
        Map<TopicPartition, Long> ends = cluster.ends(Follower.partitions(cluster));
        return () -> ends.entrySet().stream().allMatch(end -> next(end.getKey()) >= end.getValue());
    }

    /** Grows whenever anything happens to any report. */
    public long activity(Cluster cluster) {
        return Follower.partitions(cluster).stream().mapToLong(this::next).sum();
    }

    private synchronized long next(TopicPartition partition) {
        return tables.offsets.next(partition);
    }

    private static Decision decision(ResultSet row) throws SQLException {
        return Decision.of(Avro.decode(requireNonNull(DECISIONS.get(row.getString(1))), row.getBytes(2)))
                .orElseThrow();
    }

    private static Progress readProgress(ResultSet row) throws SQLException {
        return new Progress(
                row.getString(1),
                row.getString(2),
                row.getString(3),
                row.getBoolean(4),
                row.getLong(5),
                row.getBoolean(6),
                row.getString(7),
                row.getString(8));
    }

    @Override
    public synchronized void close() {
        tables.close();
    }
}
