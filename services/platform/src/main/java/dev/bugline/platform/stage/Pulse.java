package dev.bugline.platform.stage;

import dev.bugline.events.Condition;
import dev.bugline.events.Heartbeat;
import dev.bugline.platform.domain.scrub.Scrubber;
import dev.bugline.platform.kafka.Cluster;
import dev.bugline.schemas.Topic;
import java.time.Instant;
import java.util.Objects;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** One worker's heartbeat. Safe for many threads. */
public final class Pulse {
    private final Cluster cluster;
    private final Stamps stamps;
    private final Scrubber scrubber;
    private final String stage;
    private final boolean temporary;
    private final Instant startedAt = Instant.now();
    private Condition condition = Condition.STARTING;
    private @Nullable String detail;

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

    void stopped() {
        report(Condition.STOPPED, null);
    }

    private synchronized void report(Condition newCondition, @Nullable String newDetail) {
        if (condition != Condition.STOPPED && (condition != newCondition || !Objects.equals(detail, newDetail))) {
            condition = newCondition;
            detail = newDetail;
            beat();
        }
    }

    /** A heartbeat that is lost needs no handling: silence says the same. */
    synchronized void beat() {
        Future<Void> unused = cluster.send(
                Topic.WORKERS, new Heartbeat(stamps.first().next(), stage, startedAt, temporary, condition, detail));
    }
}
