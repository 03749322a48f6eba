package dev.bugline.audit;

import dev.bugline.audit.domain.Decision;
import dev.bugline.events.DeadLettered;
import dev.bugline.events.Entry;
import dev.bugline.events.Envelope;
import dev.bugline.events.FilingRequested;
import dev.bugline.events.FollowUpsFormatted;
import dev.bugline.events.Origin;
import dev.bugline.events.Report;
import dev.bugline.events.ReportReceived;
import dev.bugline.events.ReportResubmitted;
import dev.bugline.events.ReportSkipped;
import dev.bugline.events.TicketFormatted;
import dev.bugline.platform.domain.Events;
import dev.bugline.platform.serde.Avro;
import dev.bugline.schemas.Topic;
import java.util.List;
import org.apache.avro.specific.SpecificRecord;
import org.jspecify.annotations.Nullable;

/** Writes events into the read model's tables. */
final class Projection {
    static final List<Topic> TOPICS =
            List.of(Topic.REPORTS_RECEIVED, Topic.TRIAGE_DECISIONS, Topic.TICKETS, Topic.DEAD_LETTERS);

    private final Tables tables;

    Projection(Tables tables) {
        this.tables = tables;
    }

    void apply(Topic topic, int partition, SpecificRecord event) {
        Envelope envelope = Events.envelope(event);
        long at = envelope.getAt().toEpochMilli();
        if (event instanceof ReportReceived received) {
            Report report = received.getReport();
            Origin origin = received.getOrigin();
            fill(
                    envelope,
                    "report, source, source_id, file_id, at",
                    report.getId(),
                    origin.getSource(),
                    report.getSourceId(),
                    origin.getFileId(),
                    at);
        } else if (event instanceof ReportSkipped skipped) {
            fill(
                    envelope,
                    "source, source_id, at, skipped",
                    skipped.getOrigin().getSource(),
                    skipped.getSourceId(),
                    at,
                    skipped.getReason());
        } else if (event instanceof DeadLettered letter) {
            fill(envelope, "rejected", letter.getStage() + " could not process it: " + letter.getReason());
            tables.database.execute(
                    "INSERT OR REPLACE INTO dead_letters VALUES (?, ?, ?, ?)",
                    envelope.getId(),
                    at,
                    envelope.getCause(),
                    Avro.encode(letter));
        } else if (topic == Topic.TRIAGE_DECISIONS) {
            fill(envelope, "decided, again", true, event instanceof ReportResubmitted);
            Decision.of(event).ifPresent(decision -> record(decision, at));
        } else if (topic == Topic.TICKETS) {
            tables.filings.apply(partition, event);
            if (event instanceof TicketFormatted
                    || event instanceof FollowUpsFormatted
                    || event instanceof FilingRequested) {
                fill(envelope, "arrived", true);
            }
        }
    }

    /** A verdict moves a report to another problem, and so to another partition: the later decision wins. */
    private void record(Decision decision, long at) {
        tables.database.execute(
                "INSERT INTO reports VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (id)"
                        + " DO UPDATE SET problem = ?3, at = ?4, type = ?5, decision = ?6 WHERE at <= ?4",
                decision.report().getId(),
                decision.report().getSourceId(),
                decision.problemId(),
                at,
                decision.event().getSchema().getName(),
                Avro.encode(decision.event()));
    }

    private void fill(Envelope envelope, String columns, @Nullable Object... values) {
        Entry entry = envelope.getEntry();
        if (entry == null) {
            return;
        }
        @Nullable Object[] arguments = new Object[values.length + 2];
        arguments[0] = entry.getSubmission();
        arguments[1] = entry.getPosition();
        System.arraycopy(values, 0, arguments, 2, values.length);
        tables.database.execute(
                "INSERT INTO entries (submission, position, " + columns + ") VALUES (?, ?" + ", ?".repeat(values.length)
                        + ") ON CONFLICT DO UPDATE SET (" + columns + ") = (excluded."
                        + columns.replace(", ", ", excluded.") + ")",
                arguments);
    }
}
