package dev.bugline.jira.worker;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Lists;
import dev.bugline.events.Filing;
import dev.bugline.events.FilingStarted;
import dev.bugline.events.IssueRef;
import dev.bugline.events.TicketFormatted;
import dev.bugline.jira.client.IssueWrites;
import dev.bugline.jira.client.Jira;
import dev.bugline.jira.domain.Attempts;
import dev.bugline.jira.domain.Inflow;
import dev.bugline.jira.domain.JiraFailure;
import dev.bugline.jira.domain.JiraFailure.Effect;
import dev.bugline.jira.mirror.IssueTable;
import dev.bugline.jira.worker.Trail.Place;
import dev.bugline.platform.domain.Filings;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides, for each ticket that waits, whether it is in Jira already, may be there, or is to be sent. */
final class Tickets {
    private static final int MOST_EVENTS_A_ROUND = 2_000;

    private final IssueTable table;
    private final Mirror mirror;
    private final Errands errands;
    private final Attachments attachments;
    private final ReadBack readBack;
    private final Creates creates;
    private final Map<String, Trail> trails = new HashMap<>();

    private Inflow inflow = Inflow.NONE;
    private int waitingBefore;
    private @Nullable Instant partialSince;
    private long filed;
    private boolean anyWaiting;

    Tickets(IssueTable table, Jobs jobs, Link link, Mirror mirror, Errands errands, Attachments attachments) {
        this.table = table;
        this.mirror = mirror;
        this.errands = errands;
        this.attachments = attachments;
        this.readBack = new ReadBack(table, jobs, link);
        this.creates = new Creates(table, jobs, link, readBack, this::trail);
    }

    int underWay() {
        return creates.underWay();
    }

    /** Whether stopping now would leave an attempt open. */
    boolean writing() {
        return creates.underWay() > 0 || readBack.pending();
    }

    /** Also in the gaps between a stream's calls. */
    boolean inStream(Instant now) {
        return writing() || gathering() || inflow.lastedUntil(now);
    }

    boolean backlog() {
        return waitingBefore > 0;
    }

    boolean gathering() {
        return partialSince != null;
    }

    /** Why tickets cannot be made, where Jira fails only at that. */
    Optional<String> outage(Instant now) {
        return creates.failingAt()
                .filter(failedAt -> anyWaiting && mirror.keysReadSince(failedAt, now))
                .map(failedAt -> "Jira keeps failing to create tickets. " + creates.lastFailure());
    }

    /** Starts at most that many calls. */
    void advance(Round round, Jira jira, int room) {
        List<TicketFormatted> fresh = new ArrayList<>();
        int errandsBefore = errands.underWay();
        int waiting = 0;
        anyWaiting = false;
        for (Filing filing : round.view().unfinished()) {
            if (!Filings.needsTicket(filing)) {
                continue;
            }
            anyWaiting = true;
            Trail trail = trails.get(filing.getProblemId());
            if (round.touched(filing.getProblemId()) || (trail != null && trail.place == Place.SENDING)) {
                continue;
            }
            if (filing.getAttempt() != null) {
                resolve(round, jira, filing, filing.getAttempt());
                continue;
            }
            waiting++;
            if (fresh.size() < room * IssueWrites.LARGEST_BATCH && round.size() < MOST_EVENTS_A_ROUND) {
                table.ticketOf(filing.getProblemId())
                        .ifPresentOrElse(
                                issue -> finish(round, filing.getProblemId(), issue, true),
                                () -> fresh.add(requireNonNull(filing.getFormatted())));
            }
        }
        inflow = inflow.after(waiting - waitingBefore, round.now());
        waitingBefore = waiting - send(round, jira, fresh, room - (errands.underWay() - errandsBefore));
        boolean moreComing = creates.underWay() > 0 || backlog() || inflow.streaming(round.now());
        readBack.advance(round, jira, moreComing ? inflow.patience(round.now()) : Duration.ZERO);
        if (!anyWaiting && !writing()) {
            trails.clear();
        }
    }

    /** Returns how many tickets it took. */
    private int send(Round round, Jira jira, List<TicketFormatted> fresh, int room) {
        Map<Integer, List<TicketFormatted>> byLimit = fresh.stream()
                .collect(Collectors.groupingBy(
                        ticket -> trail(ticket.getProblemId()).batchLimit, LinkedHashMap::new, Collectors.toList()));
        List<List<TicketFormatted>> batches = new ArrayList<>();
        Instant since = requireNonNullElse(partialSince, round.now());
        partialSince = null;
        byLimit.forEach((limit, tickets) -> {
            for (List<TicketFormatted> batch : Lists.partition(tickets, limit)) {
                if (batch.size() == limit || inflow.sendsPartial(since, round.now())) {
                    batches.add(batch);
                } else {
                    partialSince = batches.isEmpty() ? since : round.now();
                }
            }
        });
        List<List<TicketFormatted>> started = batches.subList(0, Math.min(room, batches.size()));
        started.forEach(batch -> creates.start(jira, batch));
        return started.stream().mapToInt(List::size).sum();
    }

    /** An attempt ends when the table shows its marker, or when a late enough sync has not found it. */
    private void resolve(Round round, Jira jira, Filing filing, FilingStarted attempt) {
        String problemId = filing.getProblemId();
        Trail trail = trail(problemId);
        boolean settled = trail.place != Place.CREATED && hasSettled(round, jira, trail, attempt);
        long version = table.version();
        if (trail.lookedInVersion == version && !settled) {
            return;
        }
        Optional<IssueRef> issue = table.ticketOf(problemId);
        if (issue.isPresent()) {
            complete(round, jira, filing, issue.get());
        } else if (settled) {
            giveBack(round, problemId, trail);
        } else {
            trail.lookedInVersion = version;
        }
    }

    private boolean hasSettled(Round round, Jira jira, Trail trail, FilingStarted attempt) {
        JiraFailure failure = trail.failure;
        if (trail.place != Place.IN_DOUBT || failure == null) {
            return mirror.provenSince(jira.timing().settled(attempt), round.now());
        }
        return mirror.keysReadSince(trail.endedAt, round.now())
                && (failure.is(Effect.THROTTLED)
                        || mirror.provenSince(jira.timing().settled(failure, trail.endedAt), round.now()));
    }

    private void giveBack(Round round, String problemId, Trail trail) {
        String reason = trail.failure == null ? "The attempt was interrupted." : trail.failure.reason();
        if (trail.failure != null && trail.failure.is(Effect.UNKNOWN)) {
            trail.filedBefore = trail.batchLimit == 1 ? Math.min(trail.filedBefore, filed) : trail.filedBefore;
            trail.batchLimit = Attempts.batchLimit(++trail.failures, trail.batchLimit);
        }
        trail.place = Place.WAITING;
        trail.failure = null;
        if (trail.failures >= Attempts.HOPELESS && filed > trail.filedBefore) {
            trails.remove(problemId);
            creates.succeeded();
            round.rejected(problemId, null, "Jira fails on this ticket and takes others. " + reason);
        } else {
            round.deferred(problemId, null, reason + " Jira does not have the ticket.");
        }
    }

    /** A ticket whose text was cut is filed only once the whole text is attached. */
    private void complete(Round round, Jira jira, Filing filing, IssueRef issue) {
        String problemId = filing.getProblemId();
        Boolean cut = trail(problemId).cut;
        creates.succeeded();
        if (Boolean.FALSE.equals(cut)) {
            finish(round, problemId, issue, false);
            return;
        }
        // The attempt of an earlier start may have been the upload.
        FilingStarted earlier = cut == null ? filing.getAttempt() : null;
        errands.offer(
                round,
                jira,
                new Errands.Task(
                        problemId,
                        null,
                        earlier,
                        attachments.of(jira, issue, requireNonNull(filing.getFormatted())),
                        (later, done) -> finish(later, problemId, issue, false),
                        (later, reason) -> {
                            Attachments.giveUp(issue, reason);
                            finish(later, problemId, issue, false);
                        }));
    }

    private void finish(Round round, String problemId, IssueRef issue, boolean adopted) {
        trails.remove(problemId);
        filed += adopted ? 0 : 1;
        round.filed(problemId, issue, adopted);
    }

    private Trail trail(String problemId) {
        return trails.computeIfAbsent(problemId, unused -> new Trail());
    }
}
