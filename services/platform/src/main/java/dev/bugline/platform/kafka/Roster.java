package dev.bugline.platform.kafka;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.bugline.events.Condition;
import dev.bugline.events.Heartbeat;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.schemas.Topic;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import org.apache.avro.specific.SpecificRecord;

/** The workers that are alive, from their heartbeats. Safe for many threads. */
public final class Roster implements AutoCloseable {
    /** A worker that has missed this many seconds of heartbeats is taken for dead. */
    public static final Duration SILENCE = Duration.ofSeconds(5);

    private final Map<String, Heartbeat> latest = new ConcurrentHashMap<>();
    private final CountDownLatch caughtUp = new CountDownLatch(1);
    private final Loop loop;

    /** Ignores heartbeats from before the given time. */
    public Roster(Cluster cluster, Instant since) {
        loop = Loop.start(
                "roster",
                running -> Records.follow(cluster, Topic.WORKERS, since, running, this::hear, caughtUp::countDown),
                failure -> {});
    }

    public List<Heartbeat> alive() {
        Instant oldest = Instant.now().minus(SILENCE);
        return latest.values().stream()
                .filter(beat -> beat.getCondition() != Condition.STOPPED
                        && beat.getEnvelope().getAt().isAfter(oldest))
                .sorted(Comparator.comparing(beat -> beat.getEnvelope().getWorker()))
                .toList();
    }

    public List<Heartbeat> alive(String stage) {
        return alive().stream().filter(beat -> beat.getStage().equals(stage)).toList();
    }

    /** The worker's last word, even if it has stopped since. */
    public Optional<Heartbeat> last(String worker) {
        return Optional.ofNullable(latest.get(worker));
    }

    /** Waits until the heartbeats that were there at the start have been read. */
    public void awaitCaughtUp() {
        if (!Uninterruptibles.awaitUninterruptibly(caughtUp, Duration.ofSeconds(30))) {
            throw new BuglineException("The roster of workers could not be read from Kafka.");
        }
    }

    private void hear(SpecificRecord event) {
        Heartbeat beat = (Heartbeat) event;
        latest.put(beat.getEnvelope().getWorker(), beat);
    }

    @Override
    public void close() {
        loop.close();
    }
}
