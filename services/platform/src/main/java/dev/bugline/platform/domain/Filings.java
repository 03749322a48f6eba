package dev.bugline.platform.domain;

import dev.bugline.events.DraftDiscarded;
import dev.bugline.events.DraftRetired;
import dev.bugline.events.DraftWritten;
import dev.bugline.events.Filing;
import dev.bugline.events.FilingDeferred;
import dev.bugline.events.FilingRejected;
import dev.bugline.events.FilingRequested;
import dev.bugline.events.FilingStarted;
import dev.bugline.events.FollowUpState;
import dev.bugline.events.FollowUpsFormatted;
import dev.bugline.events.PlanAnswered;
import dev.bugline.events.TicketFiled;
import dev.bugline.events.TicketFormatted;
import dev.bugline.events.TicketLeftBehind;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.avro.specific.SpecificRecord;

/** Folds a problem's events on the tickets topic into its {@link Filing}, and says what that filing still needs. */
public final class Filings {
    /** Stands for the request's id between a plan's rejection and the next plan. */
    public static final String PLANNED_AGAIN = "";

    private Filings() {}

    public static Filing empty(String problemId) {
        return Filing.newBuilder().setProblemId(problemId).build();
    }

    /** Whether a person has given it up, or has yet to approve it. */
    private static boolean setAside(Filing filing) {
        return filing.getDiscarded() || filing.getApproval() != null;
    }

    /** Whether a ticket has yet to be created. */
    public static boolean needsTicket(Filing filing) {
        return !setAside(filing) && filing.getFormatted() != null && filing.getFiled() == null;
    }

    /** The follow-ups whose latest form is not in Jira. */
    public static List<FollowUpState> unsent(Filing filing) {
        return setAside(filing)
                ? List.of()
                : filing.getFollowUps().stream()
                        .filter(state -> state.getFiledRevision() < state.getRevision())
                        .toList();
    }

    /** Whether anything has yet to reach Jira, for whatever reason. */
    public static boolean waiting(Filing filing) {
        return needsTicket(filing) || !unsent(filing).isEmpty();
    }

    /** Whether the publisher has work here: something waits that is released and that Jira has not refused. */
    public static boolean sendable(Filing filing) {
        return filing.getReleased()
                && filing.getRejection() == null
                && (needsTicket(filing) || unsent(filing).stream().anyMatch(state -> state.getRejection() == null));
    }

    /** Jira's reason for refusing the ticket or one of its follow-ups. */
    public static Optional<String> rejection(Filing filing) {
        return Optional.ofNullable(filing.getRejection())
                .or(() -> unsent(filing).stream()
                        .flatMap(state -> Stream.ofNullable(state.getRejection()))
                        .findFirst());
    }

    /** Whether the draft on disk shows the filing as it stands. */
    public static boolean drafted(Filing filing) {
        return filing.getDraft() != null && filing.getDraft().getRevision() == filing.getRevision();
    }

    public static Filing apply(Filing filing, SpecificRecord event) {
        boolean moves =
                event instanceof TicketLeftBehind ? waiting(filing) : filing.getLeftBehind() && bringsWork(event);
        return fold(moves ? withoutTicket(filing) : filing, event);
    }

    private static Filing fold(Filing filing, SpecificRecord event) {
        Filing.Builder next = shallowCopy(filing);
        if (event instanceof DraftWritten written) {
            return next.setDraft(written).build();
        }
        if (event instanceof DraftRetired) {
            return next.setDraft(null).build();
        }
        next.setRevision(filing.getRevision() + 1);
        if (event instanceof TicketFormatted formatted) {
            // What may already be in Jira stays as it was sent.
            if (filing.getFormatted() == null || (filing.getFiled() == null && filing.getAttempt() == null)) {
                next.setFormatted(formatted).setApproval(formatted.getRequestId());
            }
            request(filing, next, formatted.getDraftOnly());
        } else if (event instanceof FollowUpsFormatted formatted) {
            next.setFollowUps(FollowUps.add(filing.getFollowUps(), formatted.getFollowUps()));
            next.setIssueKey(formatted.getIssueKey() == null ? filing.getIssueKey() : formatted.getIssueKey());
            release(filing, next, formatted.getDraftOnly());
        } else if (event instanceof FilingRequested requested) {
            request(filing, next, requested.getDraftOnly());
        } else if (event instanceof PlanAnswered answer) {
            if (answer.getRequestId().equals(filing.getApproval())) {
                next.setApproval(answer.getApproved() ? null : PLANNED_AGAIN);
            }
        } else if (event instanceof DraftDiscarded) {
            next.setDiscarded(true);
        } else if (event instanceof TicketLeftBehind) {
            next.setLeftBehind(filing.getFiled() != null);
        } else if (event instanceof TicketFiled filed) {
            next.setFiled(filed).setLeftBehind(false).setAttempt(null).setRejection(null);
        } else if (event instanceof FilingStarted started && started.getFollowUpId() == null) {
            next.setAttempt(started);
        } else if (event instanceof FilingDeferred deferred && deferred.getFollowUpId() == null) {
            next.setAttempt(null);
        } else if (event instanceof FilingRejected rejected && rejected.getFollowUpId() == null) {
            next.setAttempt(null).setRejection(rejected.getReason());
        } else {
            next.setFollowUps(FollowUps.apply(filing.getFollowUps(), event));
        }
        return next.build();
    }

    private static boolean bringsWork(SpecificRecord event) {
        return event instanceof TicketFormatted
                || event instanceof FollowUpsFormatted
                || event instanceof FilingRequested;
    }

    /** The filing as if nothing of it had been sent, for another site or project. */
    private static Filing withoutTicket(Filing filing) {
        return shallowCopy(filing)
                .setFiled(null)
                .setIssueKey(null)
                .setLeftBehind(false)
                .setFollowUps(FollowUps.startedOver(filing.getFollowUps(), filing.getFormatted() != null))
                .build();
    }

    private static void request(Filing filing, Filing.Builder next, boolean draftOnly) {
        release(filing, next, draftOnly);
        if (!draftOnly) {
            next.setRejection(null).setFollowUps(FollowUps.withoutRejections(filing.getFollowUps()));
        }
    }

    /** Work that comes with no Jira configured rides only with released work that already waits. */
    private static void release(Filing filing, Filing.Builder next, boolean draftOnly) {
        next.setDiscarded(false)
                .setReleased(!draftOnly || (filing.getReleased() && (waiting(filing) || filing.getApproval() != null)));
    }

    /** Avro's own copying builder would copy the ticket's text for every event. */
    private static Filing.Builder shallowCopy(Filing filing) {
        return Filing.newBuilder()
                .setProblemId(filing.getProblemId())
                .setRevision(filing.getRevision())
                .setFormatted(filing.getFormatted())
                .setIssueKey(filing.getIssueKey())
                .setReleased(filing.getReleased())
                .setDiscarded(filing.getDiscarded())
                .setApproval(filing.getApproval())
                .setAttempt(filing.getAttempt())
                .setRejection(filing.getRejection())
                .setFiled(filing.getFiled())
                .setLeftBehind(filing.getLeftBehind())
                .setFollowUps(filing.getFollowUps())
                .setDraft(filing.getDraft());
    }
}
