package dev.bugline.jira.worker;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.bugline.jira.client.Jira;
import dev.bugline.jira.client.JiraSettings;
import dev.bugline.jira.client.Wire;
import dev.bugline.jira.mirror.IssueTable;
import dev.bugline.jira.mirror.IssueTable.Note;
import dev.bugline.platform.domain.Filings;
import dev.bugline.platform.stage.Reconciler;
import dev.bugline.platform.stage.StageContext;
import dev.bugline.platform.stage.Worker;
import dev.bugline.platform.stage.WorkerLoop;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Makes Jira match the filings. Its pulse stays at starting until the first sync is on the log, and is blocked for as
 * long as drafts should be written.
 */
public final class Publisher implements Reconciler {
    private static final Duration STOP_PATIENCE = Duration.ofSeconds(3);
    /** Reports are not kept from the log for a first sync that a rate limit holds up for longer. */
    private static final Duration LONGEST_START = Duration.ofMinutes(1);

    private static final Duration STOP_POLL = Duration.ofMillis(10);

    /** Shared with the thread that stops the worker. */
    private record Flags(AtomicBoolean stopping, AtomicBoolean writing) {}

    private final StageContext context;
    private final Wire wire;
    private final Flags flags;
    private final IssueTable table;
    private final Jobs jobs = new Jobs();
    private final Link link;
    private final Mirror mirror;
    private final Errands errands;
    private final Tickets tickets;
    private final Additions additions;
    private Instant notedRetryAfter;
    private Instant notedDownUntil;
    private boolean mirrored;

    private Publisher(StageContext context, Wire wire, Flags flags) {
        this.context = context;
        this.wire = wire;
        this.flags = flags;
        this.table = new IssueTable(context.folder());
        this.link = new Link(context, wire, table, jobs);
        this.mirror = new Mirror(table, jobs, link, context.settings().get(JiraSettings.SYNC_INTERVAL));
        this.errands = new Errands(jobs, link);
        Attachments attachments = new Attachments();
        this.tickets = new Tickets(table, jobs, link, mirror, errands, attachments);
        this.additions = new Additions(table, jobs, link, mirror, errands, attachments);
        this.notedRetryAfter = table.note(Note.RETRY_AFTER).orElse(Instant.EPOCH);
        wire.waitUntil(notedRetryAfter);
        this.notedDownUntil = table.note(Note.DOWN_UNTIL).orElse(Instant.EPOCH);
        if (notedDownUntil.isAfter(Instant.now())) {
            link.down("Jira is unavailable, and has asked for no calls until %s."
                    .formatted(notedDownUntil.truncatedTo(ChronoUnit.SECONDS)));
        }
    }

    /** Stopping lets calls under way end, since an attempt left open costs the next start its settle time. */
    public static Worker start(StageContext context) {
        Wire wire = new Wire(context.settings());
        Flags flags = new Flags(new AtomicBoolean(), new AtomicBoolean());
        Worker loop = WorkerLoop.reconcile(context, Filings::sendable, () -> new Publisher(context, wire, flags));
        return () -> {
            flags.stopping().set(true);
            Instant end = Instant.now().plus(STOP_PATIENCE);
            while (flags.writing().get() && Instant.now().isBefore(end)) {
                Uninterruptibles.sleepUninterruptibly(STOP_POLL);
            }
            loop.close();
        };
    }

    @Override
    public boolean reconcile(View view) {
        Round round = new Round(view, context);
        jobs.deliver(round);
        link.advance(round);
        link.usable().ifPresent(jira -> advance(round, jira));
        round.commit();
        flags.writing().set(link.outage().isEmpty() && (writing() || round.size() > 0));
        context.pulse().holds(flags.writing().get() ? "calls to Jira" : null);
        noteRetryAfter();
        report(round.now());
        boolean stalled = link.outage().isPresent() || wire.throttle().closed(round.now());
        return !stalled && (jobs.busy() || round.size() > 0 || tickets.gathering() || !mirrored);
    }

    private void advance(Round round, Jira jira) {
        // Neither tickets nor follow-ups may take all of the window from the other.
        int share = Math.max(1, (int) wire.throttle().window() / 2) - errands.underWay();
        errands.allow(tickets.backlog() ? Math.min(share, room(round)) : room(round));
        additions.advance(round, jira);
        int room = room(round);
        errands.allow(room);
        tickets.advance(round, jira, room);
        mirror.advance(round, jira, tickets.inStream(round.now()));
    }

    private int room(Round round) {
        return flags.stopping().get() || context.pulse().paused()
                ? 0
                : wire.throttle().room(round.now(), tickets.underWay() + errands.underWay());
    }

    /** After the commit, so that whoever hears it finds the events that it speaks of. */
    private void report(Instant now) {
        mirrored = link.outage().isEmpty() && (mirrored || (link.usable().isPresent() && mirror.drained()));
        Optional<String> outage = link.outage().or(() -> tickets.outage(now));
        if (outage.isPresent()) {
            context.pulse().blocked(outage.get());
        } else if (mirrored || wire.throttle().closed(now.plus(LONGEST_START))) {
            context.pulse().ready();
        }
    }

    private boolean writing() {
        return tickets.writing() || errands.underWay() > 0;
    }

    private void noteRetryAfter() {
        Instant notBefore = wire.throttle().notBefore();
        if (notBefore.isAfter(notedRetryAfter)) {
            table.note(Note.RETRY_AFTER, notBefore);
            notedRetryAfter = notBefore;
        }
        if (link.outage().isPresent() && notBefore.isAfter(notedDownUntil)) {
            table.note(Note.DOWN_UNTIL, notBefore);
            notedDownUntil = notBefore;
        }
    }

    @Override
    public void close() {
        flags.writing().set(false);
        jobs.close();
        table.close();
    }
}
