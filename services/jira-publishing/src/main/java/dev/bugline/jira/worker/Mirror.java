package dev.bugline.jira.worker;

import com.google.common.collect.Comparators;
import dev.bugline.events.Filing;
import dev.bugline.events.FollowUpKind;
import dev.bugline.events.IssueMirrored;
import dev.bugline.events.IssueRef;
import dev.bugline.events.TicketFiled;
import dev.bugline.jira.client.Jira;
import dev.bugline.jira.domain.Attempts;
import dev.bugline.jira.domain.JiraFailure;
import dev.bugline.jira.mirror.IssueTable;
import dev.bugline.jira.mirror.IssueTable.Change;
import dev.bugline.jira.mirror.IssueTable.Marked;
import dev.bugline.jira.mirror.Sync;
import dev.bugline.jira.mirror.Sync.Depth;
import dev.bugline.platform.domain.Filings;
import dev.bugline.schemas.Topic;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs one sync at a time, as deep as the work in hand needs, and puts what the table learns on the log. */
final class Mirror {
    private static final Logger LOG = LoggerFactory.getLogger(Mirror.class);
    private static final int MOST_A_ROUND = 500;
    /** A routine sync gives way to a stream of creates for this many intervals. */
    private static final int MOST_POSTPONED = 20;
    /** It rests one interval for each page of its last search, up to this many. */
    private static final int MOST_RESTED = 10;

    private final IssueTable table;
    private final Jobs jobs;
    private final Link link;
    private final Duration interval;

    private Instant keysReadAt = Instant.EPOCH;
    private Instant provenAt = Instant.EPOCH;
    private Instant sweptAt = Instant.EPOCH;
    private int lastPages = 1;
    private boolean keysWanted;
    private boolean proofWanted;
    private boolean syncing;
    private boolean linking;
    private long drainedVersion = -1;

    Mirror(IssueTable table, Jobs jobs, Link link, Duration interval) {
        this.table = table;
        this.jobs = jobs;
        this.link = link;
        this.interval = interval;
    }

    /** Whether the newest keys were read since that time. Asking has it done. */
    boolean keysReadSince(Instant time, Instant now) {
        boolean done = latest(keysReadAt).isAfter(time);
        keysWanted |= !done && now.isAfter(time);
        return done;
    }

    /** Whether the table holds all that keys and search showed at that time. Asking has it done, once the time has come. */
    boolean provenSince(Instant time, Instant now) {
        boolean done = latest(provenAt).isAfter(time);
        proofWanted |= !done && now.isAfter(time);
        return done;
    }

    /** Whether all that the table knows is on the log, or is another worker's to put there. */
    boolean drained() {
        return drainedVersion == table.version();
    }

    void advance(Round round, Jira jira, boolean writing) {
        Duration age = Duration.between(latest(sweptAt), round.now());
        boolean routine =
                age.compareTo(interval.multipliedBy(writing ? MOST_POSTPONED : Math.min(MOST_RESTED, lastPages))) > 0;
        if (!syncing && (proofWanted || keysWanted || routine)) {
            sync(round, jira, proofWanted ? Depth.PROOF : keysWanted ? Depth.KEYS : Depth.ROUTINE);
        }
        keysWanted = false;
        proofWanted = false;
        long version = table.version();
        if (version != drainedVersion) {
            int changes = round.view().leads() ? emitChanges(round) : 0;
            boolean last = Math.max(changes, tellFilings(round)) < MOST_A_ROUND;
            round.afterCommit(() -> drainedVersion = last ? version : -1);
        }
        if (!linking && round.view().leads()) {
            table.nextDouble().ifPresent(later -> linkToFirst(jira, later));
        }
    }

    private void sync(Round round, Jira jira, Depth depth) {
        Instant began = round.now();
        long floor = Attempts.lowestKey(round.view().unfinished());
        syncing = true;
        jobs.run(
                () -> new Sync(jira, table).run(depth, floor),
                (later, pages) -> {
                    syncing = false;
                    lastPages = pages > 0 ? pages : lastPages;
                    keysReadAt = depth.readsKeys() ? began : keysReadAt;
                    provenAt = depth.proves() ? began : provenAt;
                    sweptAt = depth == Depth.ROUTINE ? later.now() : sweptAt;
                },
                (later, failure) -> {
                    syncing = false;
                    link.down(failure.reason());
                });
    }

    private int emitChanges(Round round) {
        List<Change> changes = table.changes(MOST_A_ROUND);
        for (Change change : changes) {
            round.emit(
                    Topic.TRIAGE_INPUTS,
                    envelope -> IssueMirrored.newBuilder(change.event())
                            .setEnvelope(envelope)
                            .build());
        }
        if (!changes.isEmpty()) {
            round.afterCommit(
                    () -> table.emitted(changes.get(changes.size() - 1).sequence()));
        }
        return changes.size();
    }

    /** A ticket that moved has a new key, and a draft that nobody is sending may have been pasted in by hand. */
    private int tellFilings(Round round) {
        List<Marked> news = table.news(MOST_A_ROUND);
        for (Marked marked : news) {
            round.view()
                    .find(marked.problemId())
                    .filter(filing -> !round.touched(filing.getProblemId()) && !filing.getLeftBehind())
                    .ifPresent(filing -> tell(round, filing, marked.issue()));
        }
        if (!news.isEmpty()) {
            round.afterCommit(() -> table.told(news));
        }
        return news.size();
    }

    private static void tell(Round round, Filing filing, IssueRef issue) {
        TicketFiled filed = filing.getFiled();
        if (filed == null) {
            if (filing.getFormatted() != null && !Filings.sendable(filing)) {
                round.filed(filing.getProblemId(), issue, filing.getAttempt() == null);
            }
        } else if (filed.getIssue().getId().equals(issue.getId())
                && !filed.getIssue().equals(issue)) {
            round.filed(filing.getProblemId(), issue, filed.getAdopted());
        }
    }

    private void linkToFirst(Jira jira, Marked marked) {
        IssueRef later = marked.issue();
        IssueRef first = table.ticketOf(marked.problemId()).orElse(later);
        if (first.equals(later)) {
            table.linked(later.getId());
            return;
        }
        linking = true;
        jobs.run(
                () -> jira.writes().link(FollowUpKind.LINK_DUPLICATES, later.getId(), first.getId()),
                round -> settleDouble(later, first, "It is now linked as a duplicate."),
                (round, failure) -> {
                    link.suspect(failure);
                    if (failure.is(JiraFailure.Effect.DENIED) || link.outage().isPresent()) {
                        linking = false;
                    } else {
                        settleDouble(later, first, "Link it by hand: " + failure.reason());
                    }
                });
    }

    private void settleDouble(IssueRef later, IssueRef first, String outcome) {
        LOG.warn("{} has the same marker as {}. {}", later.getKey(), first.getKey(), outcome);
        table.linked(later.getId());
        linking = false;
    }

    /** The sync with which a connection begins is a full one. */
    private Instant latest(Instant time) {
        return Comparators.max(time, link.syncedAt());
    }
}
