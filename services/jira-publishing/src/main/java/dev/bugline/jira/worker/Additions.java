package dev.bugline.jira.worker;

import static java.util.Objects.requireNonNullElse;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.bugline.events.Filing;
import dev.bugline.events.FollowUp;
import dev.bugline.events.FollowUpState;
import dev.bugline.events.IssueRef;
import dev.bugline.events.TicketFiled;
import dev.bugline.jira.client.Jira;
import dev.bugline.jira.domain.JiraFailure;
import dev.bugline.jira.domain.Pacing;
import dev.bugline.jira.mirror.IssueTable;
import dev.bugline.jira.mirror.Sync;
import dev.bugline.jira.worker.Errand.Done;
import dev.bugline.platform.domain.Filings;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Sends follow-ups, in order, once their ticket is known. */
final class Additions {
    /** A ticket that another worker files is given this long to appear before a link to it is rejected. */
    private static final Duration OTHER_WORKER = Duration.ofSeconds(15);

    private final IssueTable table;
    private final Jobs jobs;
    private final Link link;
    private final Mirror mirror;
    private final Errands errands;
    private final Comments comments;
    private final Set<String> lookingUp = new HashSet<>();
    private final Cache<String, Pacing> pacings = forgetful();
    private final Cache<String, Instant> missedSince = forgetful();

    Additions(IssueTable table, Jobs jobs, Link link, Mirror mirror, Errands errands, Attachments attachments) {
        this.table = table;
        this.jobs = jobs;
        this.link = link;
        this.mirror = mirror;
        this.errands = errands;
        this.comments = new Comments(attachments);
    }

    void advance(Round round, Jira jira) {
        for (Filing filing : round.view().unfinished()) {
            String problemId = filing.getProblemId();
            if (Filings.needsTicket(filing) || round.touched(problemId) || !errands.hasRoomFor(problemId)) {
                continue;
            }
            TicketFiled ticket = filing.getFiled();
            if (ticket == null) {
                findTicket(round, jira, filing);
            } else if (offerNext(round, jira, filing, ticket)) {
                // The mirror tells only the filings whose marker the issue carries that it has moved.
                table.withId(ticket.getIssue().getId())
                        .filter(issue -> !issue.equals(ticket.getIssue()))
                        .ifPresent(issue -> round.filed(problemId, issue, ticket.getAdopted()));
            }
        }
    }

    private boolean offerNext(Round round, Jira jira, Filing filing, TicketFiled ticket) {
        String problemId = filing.getProblemId();
        for (FollowUpState state : sendable(filing)) {
            String id = state.getFollowUp().getId();
            String key = problemId + id;
            Pacing pacing =
                    requireNonNullElse(pacings.getIfPresent(key), Pacing.NEW).seeing(state.getRevision(), round.now());
            boolean started = pacing.due(round.now())
                    && errand(round, jira, ticket, state)
                            .filter(errand -> errands.offer(
                                    round,
                                    jira,
                                    new Errands.Task(
                                            problemId,
                                            id,
                                            state.getAttempt(),
                                            errand,
                                            (later, done) -> later.filed(problemId, state, done.commentId()),
                                            (later, reason) -> later.rejected(problemId, id, reason))))
                            .isPresent();
            pacings.put(key, started ? pacing.sent() : pacing);
            if (started) {
                return true;
            }
        }
        return false;
    }

    /** Empty while it waits for another ticket. */
    private Optional<Errand> errand(Round round, Jira jira, TicketFiled ticket, FollowUpState state) {
        return switch (state.getFollowUp().getKind()) {
            case COMMENT -> Optional.of(comments.of(jira, ticket, state));
            case REOPEN -> Optional.of(new Reopening(jira, ticket.getIssue()));
            case LINK_DUPLICATES, LINK_RELATES -> linking(round, jira, ticket.getIssue(), state.getFollowUp());
        };
    }

    private Optional<Errand> linking(Round round, Jira jira, IssueRef issue, FollowUp followUp) {
        Optional<String> otherProblem = Optional.ofNullable(followUp.getOtherProblemId());
        Optional<Filing> other = otherProblem.flatMap(round.view()::find).filter(filing -> !filing.getLeftBehind());
        Optional<IssueRef> known = followUp.getOtherKey() != null
                ? Optional.empty()
                : other.map(Filing::getFiled)
                        .map(TicketFiled::getIssue)
                        .or(() -> otherProblem.flatMap(table::ticketOf));
        if (known.isEmpty() && followUp.getOtherKey() == null && mayStillCome(round, followUp, other)) {
            return Optional.empty();
        }
        return Optional.of(since -> {
            IssueRef target = known.or(
                            () -> Optional.ofNullable(followUp.getOtherKey()).flatMap(new Sync(jira, table)::read))
                    .orElseThrow(() -> JiraFailure.rejected("The ticket to link to is not in Jira."));
            if (!target.getId().equals(issue.getId())) {
                jira.writes().link(followUp.getKind(), issue.getId(), target.getId());
            }
            return Done.PLAIN;
        });
    }

    private boolean mayStillCome(Round round, FollowUp followUp, Optional<Filing> other) {
        if (other.isPresent()) {
            return Filings.sendable(other.get());
        }
        Instant since = missedSince.asMap().computeIfAbsent(followUp.getId(), unused -> round.now());
        return !mirror.provenSince(since.plus(OTHER_WORKER), round.now());
    }

    /** For a ticket that Bugline did not make, or made from another log. */
    private void findTicket(Round round, Jira jira, Filing filing) {
        String problemId = filing.getProblemId();
        String key = filing.getIssueKey();
        if (key == null) {
            adopt(round, filing, table.ticketOf(problemId), "The ticket to add to is not in Jira.");
        } else if (lookingUp.size() < jira.wire().throttle().window() && lookingUp.add(problemId)) {
            jobs.run(
                    () -> new Sync(jira, table).read(key),
                    (later, issue) -> {
                        lookingUp.remove(problemId);
                        adopt(later, filing, issue, "Jira has no issue %s that this account can see.".formatted(key));
                    },
                    (later, failure) -> {
                        lookingUp.remove(problemId);
                        if (failure.is(JiraFailure.Effect.REJECTED)) {
                            adopt(later, filing, Optional.empty(), failure.reason());
                        } else {
                            link.down(failure.reason());
                        }
                    });
        }
    }

    private static void adopt(Round round, Filing filing, Optional<IssueRef> issue, String otherwise) {
        issue.ifPresentOrElse(
                found -> round.filed(filing.getProblemId(), found, true),
                () -> sendable(filing)
                        .forEach(state -> round.rejected(
                                filing.getProblemId(), state.getFollowUp().getId(), otherwise)));
    }

    private static List<FollowUpState> sendable(Filing filing) {
        return Filings.unsent(filing).stream()
                .filter(state -> state.getRejection() == null)
                .toList();
    }

    private static <T> Cache<String, T> forgetful() {
        return CacheBuilder.newBuilder()
                .expireAfterAccess(Duration.ofMinutes(5))
                .build();
    }
}
