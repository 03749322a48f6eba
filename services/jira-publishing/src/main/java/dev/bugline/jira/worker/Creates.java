package dev.bugline.jira.worker;

import static java.util.Objects.requireNonNull;

import dev.bugline.events.Kind;
import dev.bugline.events.TicketFormatted;
import dev.bugline.jira.client.Jira;
import dev.bugline.jira.domain.Attempts;
import dev.bugline.jira.domain.BulkOutcome;
import dev.bugline.jira.domain.CreateScreen;
import dev.bugline.jira.domain.CreateScreen.NewIssue;
import dev.bugline.jira.domain.JiraFailure;
import dev.bugline.jira.domain.JiraFailure.Effect;
import dev.bugline.jira.mirror.IssueTable;
import dev.bugline.jira.worker.Trail.Place;
import dev.bugline.platform.domain.Failures;
import dev.bugline.platform.domain.Filings;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Takes a batch of tickets through rendering, the committed intent and one bulk create. */
final class Creates {
    private static final Duration SCREEN_LIFETIME = Duration.ofMinutes(10);

    private record Prepared(List<NewIssue> issues, Map<String, String> unrenderable) {}

    /** @param stale the refused tickets that would be sent differently now that the screens were read again */
    private record Sent(BulkOutcome outcome, Set<String> stale) {}

    private final IssueTable table;
    private final Jobs jobs;
    private final Link link;
    private final ReadBack readBack;
    private final Function<String, Trail> trails;
    private int underWay;
    private int failuresInARow;
    private Instant failedAt = Instant.EPOCH;
    private String lastFailure = "";

    Creates(IssueTable table, Jobs jobs, Link link, ReadBack readBack, Function<String, Trail> trails) {
        this.table = table;
        this.jobs = jobs;
        this.link = link;
        this.readBack = readBack;
        this.trails = trails;
    }

    int underWay() {
        return underWay;
    }

    /** When creates last failed, if they do so again and again. */
    Optional<Instant> failingAt() {
        return failuresInARow >= Attempts.OUTAGE ? Optional.of(failedAt) : Optional.empty();
    }

    String lastFailure() {
        return lastFailure;
    }

    void succeeded() {
        failuresInARow = 0;
    }

    void start(Jira jira, List<TicketFormatted> tickets) {
        List<String> problemIds =
                tickets.stream().map(TicketFormatted::getProblemId).toList();
        move(problemIds, Place.SENDING);
        underWay++;
        jobs.run(
                () -> prepare(jira, tickets, Instant.now().minus(SCREEN_LIFETIME)),
                (round, prepared) -> intend(round, jira, tickets, prepared),
                (round, failure) -> {
                    underWay--;
                    move(problemIds, Place.WAITING);
                    link.down(failure.reason());
                });
    }

    private static Prepared prepare(Jira jira, List<TicketFormatted> tickets, Instant screensNotBefore) {
        Map<Kind, CreateScreen> screens = jira.setup().screens(screensNotBefore);
        Prepared prepared = new Prepared(new ArrayList<>(), new HashMap<>());
        for (TicketFormatted ticket : tickets) {
            try {
                prepared.issues()
                        .add(requireNonNull(screens.get(ticket.getTicket().getKind()))
                                .fill(ticket));
            } catch (RuntimeException e) {
                prepared.unrenderable().put(ticket.getProblemId(), "It cannot be rendered: " + Failures.describe(e));
            }
        }
        return prepared;
    }

    /** A ticket may have been discarded, changed or found in Jira while it was rendered. */
    private void intend(Round round, Jira jira, List<TicketFormatted> tickets, Prepared prepared) {
        move(tickets.stream().map(TicketFormatted::getProblemId).toList(), Place.WAITING);
        prepared.unrenderable().forEach((problemId, reason) -> round.rejected(problemId, null, reason));
        Set<String> wanted = tickets.stream()
                .filter(ticket -> link.usable().isPresent() && isStillWanted(round, ticket))
                .map(TicketFormatted::getProblemId)
                .collect(Collectors.toSet());
        List<NewIssue> issues = prepared.issues().stream()
                .filter(issue -> wanted.contains(issue.problemId()))
                .toList();
        if (issues.isEmpty() || jira.wire().throttle().closed(round.now())) {
            underWay--;
            return;
        }
        Instant deadline = jira.timing().deadline(Instant.now());
        long highestKey = table.highestNumber();
        for (NewIssue issue : issues) {
            Trail trail = trails.apply(issue.problemId());
            trail.place = Place.SENDING;
            trail.cut = issue.cut();
            round.started(issue.problemId(), null, highestKey, deadline);
        }
        round.afterCommit(() -> jobs.run(
                () -> send(jira, tickets, issues, deadline),
                (later, sent) -> answered(later, jira, sent),
                (later, failure) ->
                        failed(later, issues.stream().map(NewIssue::problemId).toList(), failure)));
    }

    private boolean isStillWanted(Round round, TicketFormatted ticket) {
        return table.ticketOf(ticket.getProblemId()).isEmpty()
                && round.view()
                        .find(ticket.getProblemId())
                        .filter(filing -> Filings.sendable(filing) && Filings.needsTicket(filing))
                        .filter(filing -> Objects.equals(ticket, filing.getFormatted()))
                        .isPresent();
    }

    private static Sent send(Jira jira, List<TicketFormatted> tickets, List<NewIssue> issues, Instant deadline) {
        Instant sentAt = Instant.now();
        BulkOutcome outcome = jira.writes().create(issues, deadline);
        Set<String> refused = outcome.refused().keySet();
        if (refused.isEmpty()) {
            return new Sent(outcome, Set.of());
        }
        List<TicketFormatted> again = tickets.stream()
                .filter(ticket -> refused.contains(ticket.getProblemId()))
                .toList();
        try {
            return new Sent(
                    outcome,
                    prepare(jira, again, sentAt).issues().stream()
                            .filter(issue -> !issues.contains(issue))
                            .map(NewIssue::problemId)
                            .collect(Collectors.toSet()));
        } catch (JiraFailure failure) {
            // The fault is the project's and not the tickets'. Preparing them again meets it, and reports it.
            return new Sent(outcome, refused);
        }
    }

    private void answered(Round round, Jira jira, Sent sent) {
        underWay--;
        succeeded();
        move(sent.outcome().made(), Place.CREATED);
        move(sent.outcome().refused().keySet(), Place.WAITING);
        readBack.add(jira, sent.outcome(), round.now());
        sent.outcome().refused().forEach((problemId, reason) -> {
            if (sent.stale().contains(problemId)) {
                round.deferred(problemId, null, reason);
            } else {
                round.rejected(problemId, null, reason);
            }
        });
    }

    private void failed(Round round, List<String> problemIds, JiraFailure failure) {
        underWay--;
        link.suspect(failure);
        if (failure.is(Effect.UNKNOWN)) {
            failuresInARow++;
            failedAt = round.now();
            lastFailure = failure.reason();
        }
        for (String problemId : problemIds) {
            Trail trail = trails.apply(problemId);
            trail.place = Place.WAITING;
            if (failure.is(Effect.UNKNOWN) || failure.is(Effect.THROTTLED)) {
                trail.place = Place.IN_DOUBT;
                trail.failure = failure;
                trail.endedAt = round.now();
            } else if (failure.is(Effect.REJECTED) && problemIds.size() == 1) {
                round.rejected(problemId, null, failure.reason());
            } else {
                // A refusal that names no ticket is narrowed down by halves.
                trail.batchLimit = failure.is(Effect.REJECTED) ? problemIds.size() / 2 : trail.batchLimit;
                round.deferred(problemId, null, failure.reason());
            }
        }
    }

    private void move(Collection<String> problemIds, Place place) {
        problemIds.forEach(problemId -> trails.apply(problemId).place = place);
    }
}
