package dev.bugline.audit;

import dev.bugline.audit.domain.Decision;
import dev.bugline.audit.domain.Narration;
import dev.bugline.events.DeadLetterRedriven;
import dev.bugline.events.DeadLettered;
import dev.bugline.events.Entry;
import dev.bugline.events.Envelope;
import dev.bugline.events.FilingRequested;
import dev.bugline.events.FollowUpsFormatted;
import dev.bugline.events.IssueMirrored;
import dev.bugline.events.Marker;
import dev.bugline.events.Origin;
import dev.bugline.events.PlanRejected;
import dev.bugline.events.Report;
import dev.bugline.events.ReportReceived;
import dev.bugline.events.ReportSkipped;
import dev.bugline.events.Standing;
import dev.bugline.events.TicketFormatted;
import dev.bugline.events.VerdictGiven;
import dev.bugline.platform.domain.Events;
import dev.bugline.platform.kafka.Records;
import dev.bugline.platform.serde.Avro;
import dev.bugline.schemas.Topic;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;

/** Writes events into the read model's tables. */
final class Projection {
    static final List<Topic> TOPICS = List.of(
            Topic.REPORTS_RECEIVED,
            Topic.TRIAGE_INPUTS,
            Topic.TRIAGE_DECISIONS,
            Topic.PLANS,
            Topic.TICKETS,
            Topic.DEAD_LETTERS);

    private final Tables tables;
    private final Map<String, String> statements = new HashMap<>();

    Projection(Tables tables) {
        this.tables = tables;
    }

    void apply(Topic topic, ConsumerRecord<?, ?> record, SpecificRecord event) {
        Envelope envelope = Events.envelope(event);
        long at = envelope.getAt().toEpochMilli();
        if (event instanceof ReportReceived received) {
            Report report = received.getReport();
            Origin origin = received.getOrigin();
            fill(
                    envelope,
                    "report, source, source_id, file_id, at, actor",
                    report.getId(),
                    origin.getSource(),
                    report.getSourceId(),
                    origin.getFileId(),
                    at,
                    envelope.getActor());
        } else if (event instanceof ReportSkipped skipped) {
            fill(
                    envelope,
                    "source, source_id, at, actor, skipped",
                    skipped.getOrigin().getSource(),
                    skipped.getSourceId(),
                    at,
                    envelope.getActor(),
                    skipped.getReason());
        } else if (event instanceof VerdictGiven verdict) {
            fill(envelope, "report", verdict.getReportId());
        } else if (event instanceof IssueMirrored issue) {
            note(issue);
        } else if (event instanceof DeadLettered letter) {
            note(letter, at);
        } else if (event instanceof DeadLetterRedriven) {
            fill(envelope, "rejected", (Object) null);
            tables.database.execute("DELETE FROM dead_letters WHERE id = ?", envelope.getCause());
        } else if (event instanceof PlanRejected rejected) {
            fill(envelope, "report", rejected.getProblem().getReport().getId());
        } else if (topic == Topic.TRIAGE_DECISIONS) {
            fill(envelope, "decided", true);
            Decision.of(event).ifPresent(decision -> note(decision, at));
        } else if (topic == Topic.TICKETS) {
            tables.filings.apply(record.partition(), event);
            if (startsFiling(event)) {
                fill(envelope, "arrived", true);
            }
        }
        // What planning passes on was told when it was decided.
        if (topic != Topic.PLANS || !Topic.TRIAGE_DECISIONS.schemas().contains(event.getSchema())) {
            tell(topic, record, event);
        }
    }

    private static boolean startsFiling(SpecificRecord event) {
        return event instanceof TicketFormatted
                || event instanceof FollowUpsFormatted
                || event instanceof FilingRequested;
    }

    /** An event joins the story of its entry. One about the ticket itself joins that of every report of the problem. */
    private void tell(Topic topic, ConsumerRecord<?, ?> record, SpecificRecord event) {
        Envelope envelope = Events.envelope(event);
        Entry entry = envelope.getEntry();
        String problem = null;
        if (event instanceof IssueMirrored issue && issue.getMarker() != null) {
            problem = issue.getMarker().getProblemId();
        } else if (topic == Topic.TICKETS && (entry == null || !startsFiling(event))) {
            problem = Events.problemId(event);
        }
        if (entry != null || problem != null) {
            tables.database.execute(
                    "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    entry == null || problem != null ? null : entry.getSubmission(),
                    entry == null ? null : entry.getPosition(),
                    problem,
                    envelope.getAt().toEpochMilli(),
                    TOPICS.indexOf(topic),
                    event.getSchema().getName(),
                    envelope.getWorker(),
                    envelope.getActor(),
                    Narration.of(event),
                    Records.place(record));
        }
    }

    /** A verdict moves a report to another problem, and so to another partition: the later decision wins. */
    private void note(Decision decision, long at) {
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

    private void note(DeadLettered letter, long at) {
        Envelope envelope = letter.getEnvelope();
        // One with no cause is an item that intake refused, and is all that the log has of it.
        if (envelope.getCause() == null) {
            fill(
                    envelope,
                    "source, at, actor, rejected",
                    letter.getSource(),
                    at,
                    envelope.getActor(),
                    letter.getReason());
        } else {
            fill(envelope, "rejected", letter.getStage() + " could not process it: " + letter.getReason());
        }
        tables.database.execute(
                "INSERT OR REPLACE INTO dead_letters VALUES (?, ?, ?)", envelope.getId(), at, Avro.encode(letter));
    }

    /** A ticket that is closed as a duplicate, or gone, no longer doubles another. */
    private void note(IssueMirrored issue) {
        Marker marker = issue.getMarker();
        if (marker == null || issue.getStanding() == Standing.GONE || issue.getStanding() == Standing.DUPLICATE) {
            tables.database.execute("DELETE FROM marked WHERE issue = ?", issue.getIssueId());
        } else {
            tables.database.execute(
                    "INSERT INTO marked VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET issue_key = ?2, problem = ?3",
                    issue.getIssueId(),
                    issue.getKey(),
                    marker.getProblemId());
        }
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
        String statement = statements.computeIfAbsent(
                columns,
                unused ->
                        "INSERT INTO entries (submission, position, %s) VALUES (?, ?%s) ON CONFLICT DO UPDATE SET (%s) = (excluded.%s)"
                                .formatted(
                                        columns,
                                        ", ?".repeat(values.length),
                                        columns,
                                        columns.replace(", ", ", excluded.")));
        tables.database.execute(statement, arguments);
    }
}
