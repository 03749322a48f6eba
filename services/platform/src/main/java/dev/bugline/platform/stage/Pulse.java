package dev.bugline.platform.stage;

import static java.util.Objects.requireNonNullElse;

import dev.bugline.events.Condition;
import dev.bugline.events.Envelope;
import dev.bugline.events.Heartbeat;
import dev.bugline.platform.domain.scrub.Scrubber;
import dev.bugline.platform.kafka.Cluster;
import dev.bugline.schemas.Topic;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** What one worker tells the world in its heartbeat, and whether it was told to pause. Safe for many threads. */
public final class Pulse {
    private static final String VERSION =
            requireNonNullElse(Pulse.class.getPackage().getImplementationVersion(), "unpackaged");

    private final Cluster cluster;
    private final Stamps stamps;
    private final Scrubber scrubber;
    private final String stage;
    private final boolean temporary;
    private final Instant startedAt = Instant.now().truncatedTo(ChronoUnit.MILLIS);
    private final AtomicLong records = new AtomicLong();
    private final AtomicLong deadLetters = new AtomicLong();
    private volatile @Nullable String inHand;
    /** PAUSED, DRAINED or STOPPED, which then hides the worker's own condition. */
    private volatile @Nullable Condition ordered;

    private Condition condition = Condition.STARTING;
    private @Nullable String detail;
    private @Nullable String answered;
    private @Nullable Instant progressedAt;
    private long recordsAtLastBeat;

    Pulse(Cluster cluster, Stamps stamps, Scrubber scrubber, String stage, boolean temporary) {
        this.cluster = cluster;
        this.stamps = stamps;
        this.scrubber = scrubber;
        this.stage = stage;
        this.temporary = temporary;
    }

    public void ready() {
        report(Condition.READY, null);
    }

    /** The reason is shown to users as it is, so say what is wrong and how to mend it. */
    public void blocked(String reason) {
        report(Condition.BLOCKED, scrubber.scrub(reason));
    }

    /** The worker's settings give it nothing to do. */
    public void off(String reason) {
        report(Condition.OFF, reason);
    }

    /** Names the work that is begun and not committed, as in "12 records"; null for none. A worker with any declines to stop. */
    public void holds(@Nullable String work) {
        inHand = work;
    }

    /** Whether the worker should finish what it has in hand and begin nothing new. */
    public boolean paused() {
        return ordered != null;
    }

    public long records() {
        return records.get();
    }

    public long deadLetters() {
        return deadLetters.get();
    }

    void countRecord() {
        records.incrementAndGet();
    }

    void countDeadLetter() {
        deadLetters.incrementAndGet();
    }

    /** Null lifts the order. */
    void order(@Nullable Condition newOrder) {
        ordered = newOrder;
    }

    void restart() {
        report(Condition.STARTING, null);
    }

    synchronized void answer(String orderId) {
        answered = orderId;
        beat();
    }

    private synchronized void report(Condition newCondition, @Nullable String newDetail) {
        if (condition != newCondition || !Objects.equals(detail, newDetail)) {
            condition = newCondition;
            detail = newDetail;
            beat();
        }
    }

    public synchronized Heartbeat now() {
        Envelope envelope = stamps.first().next();
        if (records.get() != recordsAtLastBeat) {
            recordsAtLastBeat = records.get();
            progressedAt = envelope.getAt();
        }
        Condition shown = requireNonNullElse(ordered, condition);
        return new Heartbeat(
                envelope, stage, startedAt, temporary, shown, detail, VERSION, inHand, progressedAt, answered);
    }

    /** A heartbeat that is lost needs no handling: silence says the same. */
    synchronized void beat() {
        Future<Void> unused = cluster.send(Topic.WORKERS, now());
    }
}
