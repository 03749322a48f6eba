package dev.bugline.schemas;

import dev.bugline.events.DeadLetterRedriven;
import dev.bugline.events.DeadLettered;
import dev.bugline.events.DestinationChosen;
import dev.bugline.events.DraftDiscarded;
import dev.bugline.events.DraftRetired;
import dev.bugline.events.DraftWritten;
import dev.bugline.events.FilingDeferred;
import dev.bugline.events.FilingRejected;
import dev.bugline.events.FilingRequested;
import dev.bugline.events.FilingStarted;
import dev.bugline.events.FollowUpFiled;
import dev.bugline.events.FollowUpsFormatted;
import dev.bugline.events.Heartbeat;
import dev.bugline.events.IssueMirrored;
import dev.bugline.events.LogFormat;
import dev.bugline.events.MergeUndone;
import dev.bugline.events.OrderSent;
import dev.bugline.events.PlanAnswered;
import dev.bugline.events.PlanProposed;
import dev.bugline.events.PlanRejected;
import dev.bugline.events.ProblemOpened;
import dev.bugline.events.ProblemsLinked;
import dev.bugline.events.RawDocument;
import dev.bugline.events.RawReport;
import dev.bugline.events.ReportAnalysed;
import dev.bugline.events.ReportHeld;
import dev.bugline.events.ReportMerged;
import dev.bugline.events.ReportReceived;
import dev.bugline.events.ReportResubmitted;
import dev.bugline.events.ReportSkipped;
import dev.bugline.events.SettingsRecorded;
import dev.bugline.events.TicketFiled;
import dev.bugline.events.TicketFormatted;
import dev.bugline.events.TicketLeftBehind;
import dev.bugline.events.VerdictGiven;
import java.util.List;
import org.apache.avro.Schema;

/** Every topic: its name, how long it keeps events, what orders them, and which it holds. */
public enum Topic {
    FORMAT("format", Retention.LATEST, Partitioning.ANY),
    REPORTS_RAW("reports.raw", Retention.EXPIRING, Partitioning.ANY),
    REPORTS_RECEIVED("reports.received", Retention.LASTING, Partitioning.SUBMISSION),
    TRIAGE_INPUTS("triage.inputs", Retention.LASTING, Partitioning.SCOPE),
    TRIAGE_DECISIONS("triage.decisions", Retention.LASTING, Partitioning.PROBLEM),
    PLANS("plans", Retention.LASTING, Partitioning.PROBLEM),
    TICKETS("tickets", Retention.LASTING, Partitioning.PROBLEM),
    WORKERS("workers", Retention.LATEST, Partitioning.WORKER),
    CONTROL("control", Retention.EXPIRING, Partitioning.ANY),
    SETTINGS("settings", Retention.LATEST, Partitioning.SETTINGS),
    DEAD_LETTERS("dead-letters", Retention.LASTING, Partitioning.SOURCE),
    DESTINATIONS("destinations", Retention.LATEST, Partitioning.SCOPE);

    /** How long a topic keeps its events. */
    public enum Retention {
        /** Deleted after a while. */
        EXPIRING,
        /** Compacted under a key unique to each event: nothing expires, yet a tombstone can erase one event. */
        LASTING,
        /** Compacted under the partition key, so only the latest event of each stays. */
        LATEST
    }

    /** What events must share to stay in order. */
    public enum Partitioning {
        ANY,
        SUBMISSION,
        SCOPE,
        PROBLEM,
        WORKER,
        SETTINGS,
        SOURCE
    }

    private final String suffix;
    private final Retention retention;
    private final Partitioning partitioning;

    Topic(String suffix, Retention retention, Partitioning partitioning) {
        this.suffix = suffix;
        this.retention = retention;
        this.partitioning = partitioning;
    }

    /** The name in Kafka, after the settable prefix. */
    public String suffix() {
        return suffix;
    }

    public Retention retention() {
        return retention;
    }

    public Partitioning partitioning() {
        return partitioning;
    }

    /** Whether it has as many partitions as a stage may have workers. The others have one. */
    public boolean spread() {
        return retention != Retention.LATEST && this != CONTROL && this != DEAD_LETTERS;
    }

    /** The events that may be written here. */
    public List<Schema> schemas() {
        return switch (this) {
            case FORMAT -> List.of(LogFormat.getClassSchema());
            case REPORTS_RAW -> List.of(RawReport.getClassSchema(), RawDocument.getClassSchema());
            case REPORTS_RECEIVED -> List.of(ReportReceived.getClassSchema(), ReportSkipped.getClassSchema());
            case TRIAGE_INPUTS ->
                List.of(ReportAnalysed.getClassSchema(), IssueMirrored.getClassSchema(), VerdictGiven.getClassSchema());
            case TRIAGE_DECISIONS ->
                List.of(
                        ProblemOpened.getClassSchema(),
                        PlanRejected.getClassSchema(),
                        ReportHeld.getClassSchema(),
                        ReportMerged.getClassSchema(),
                        ReportResubmitted.getClassSchema(),
                        MergeUndone.getClassSchema(),
                        ProblemsLinked.getClassSchema());
            case PLANS ->
                List.of(
                        PlanProposed.getClassSchema(),
                        ReportMerged.getClassSchema(),
                        ReportResubmitted.getClassSchema(),
                        MergeUndone.getClassSchema(),
                        ProblemsLinked.getClassSchema());
            case TICKETS ->
                List.of(
                        TicketFormatted.getClassSchema(),
                        FollowUpsFormatted.getClassSchema(),
                        FilingRequested.getClassSchema(),
                        PlanAnswered.getClassSchema(),
                        FilingStarted.getClassSchema(),
                        TicketFiled.getClassSchema(),
                        FollowUpFiled.getClassSchema(),
                        FilingDeferred.getClassSchema(),
                        FilingRejected.getClassSchema(),
                        DraftWritten.getClassSchema(),
                        DraftDiscarded.getClassSchema(),
                        DraftRetired.getClassSchema(),
                        TicketLeftBehind.getClassSchema());
            case WORKERS -> List.of(Heartbeat.getClassSchema());
            case DESTINATIONS -> List.of(DestinationChosen.getClassSchema());
            case CONTROL -> List.of(OrderSent.getClassSchema());
            case SETTINGS -> List.of(SettingsRecorded.getClassSchema());
            case DEAD_LETTERS -> List.of(DeadLettered.getClassSchema(), DeadLetterRedriven.getClassSchema());
        };
    }
}
