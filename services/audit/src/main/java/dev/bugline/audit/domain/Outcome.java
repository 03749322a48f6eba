package dev.bugline.audit.domain;

import static java.util.Objects.requireNonNull;

import dev.bugline.events.DraftWritten;
import dev.bugline.events.Filing;
import dev.bugline.events.IssueRef;
import dev.bugline.events.ReportHeld;
import dev.bugline.events.ReportMerged;
import dev.bugline.events.TicketFiled;
import dev.bugline.events.TicketFormatted;
import dev.bugline.platform.domain.Drafts;
import dev.bugline.platform.domain.Filings;
import dev.bugline.platform.domain.Ids;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What became of one submitted item.
 *
 * @param filing its problem's ticket or draft, once there is one
 */
public record Outcome(
        @Nullable String reportId,
        String source,
        @Nullable String sourceId,
        Status status,
        @Nullable String reason,
        @Nullable String mergedInto,
        @Nullable Decision decision,
        @Nullable Filing filing) {

    /** For an item that duplicate-check has not decided, and perhaps never will. */
    public static Outcome undecided(
            @Nullable String reportId,
            String source,
            @Nullable String sourceId,
            Status status,
            @Nullable String reason) {
        return new Outcome(reportId, source, sourceId, status, reason, null, null, null);
    }

    public static Outcome of(String source, Decision decision, @Nullable Filing filing) {
        Outcome pending = new Outcome(
                decision.report().getId(),
                source,
                decision.report().getSourceId(),
                Status.PENDING,
                null,
                null,
                decision,
                filing);
        if (decision.event() instanceof ReportHeld held) {
            return pending.as(Status.HELD, held.getReason());
        }
        if (filing == null) {
            return pending;
        }
        if (decision.event() instanceof ReportMerged merged) {
            // A merge whose comment has no ticket to go on must not pass for done.
            return filing.getFiled() == null
                            && filing.getFormatted() == null
                            && Filings.rejection(filing).isPresent()
                    ? pending.as(Status.REJECTED, Filings.rejection(filing).get())
                    : pending.mergedInto(merged.getInto(), merged.getReason());
        }
        if (filing.getFiled() != null) {
            return pending.as(Status.FILED, null);
        }
        if (filing.getApproval() != null) {
            return filing.getApproval().equals(Filings.PLANNED_AGAIN)
                    ? pending
                    : pending.as(
                            Status.HELD, "Its plan waits for approval as " + Ids.brief(filing.getApproval()) + ".");
        }
        if (filing.getDiscarded()) {
            return pending.as(Status.SKIPPED, "Its draft was discarded.");
        }
        if (filing.getFormatted() == null) {
            return pending.as(Status.REJECTED, "Its ticket could not be written. `bugline dead-letters` says why.");
        }
        if (filing.getRejection() != null) {
            return pending.as(Status.REJECTED, "Jira rejected it: " + filing.getRejection());
        }
        return Filings.drafted(filing)
                ? pending.as(Status.DRAFTED, requireNonNull(filing.getDraft()).getReason())
                : pending;
    }

    public Outcome as(Status newStatus, @Nullable String newReason) {
        return new Outcome(reportId, source, sourceId, newStatus, newReason, mergedInto, decision, filing);
    }

    public Outcome mergedInto(String other, String why) {
        return new Outcome(reportId, source, sourceId, Status.MERGED, why, other, decision, filing);
    }

    /** Whether nothing more will happen to it, for as long as Jira stays as it is. */
    public boolean settled(boolean jiraDown) {
        return status != Status.PENDING && (filing == null || atRest(filing, jiraDown));
    }

    public static boolean atRest(Filing filing, boolean jiraDown) {
        return !Drafts.outOfStep(filing) && (jiraDown || !Filings.sendable(filing));
    }

    /** Whether its ticket was in Jira by that time, as one that was found there always was. */
    public boolean filedBefore(Instant time) {
        return Optional.ofNullable(filing)
                .map(Filing::getFiled)
                .filter(filed ->
                        filed.getAdopted() || filed.getEnvelope().getAt().isBefore(time))
                .isPresent();
    }

    public Optional<IssueRef> issue() {
        return Optional.ofNullable(filing).map(Filing::getFiled).map(TicketFiled::getIssue);
    }

    public Optional<TicketFormatted> formatted() {
        return Optional.ofNullable(filing).map(Filing::getFormatted);
    }

    /** The waiting draft's path, as the log has it. */
    public Optional<String> draft() {
        return Optional.ofNullable(filing)
                .filter(Filings::waiting)
                .map(Filing::getDraft)
                .map(DraftWritten::getPath);
    }
}
