package dev.bugline.intake.submit;

import dev.bugline.events.DeadLettered;
import dev.bugline.events.Entry;
import dev.bugline.intake.domain.Item;
import dev.bugline.platform.domain.Ids;
import dev.bugline.platform.kafka.Cluster;
import dev.bugline.platform.stage.Stamps;
import dev.bugline.schemas.Topic;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import org.apache.avro.specific.SpecificRecord;
import org.jspecify.annotations.Nullable;

/** The items of one command, request or file. They keep their order through the pipeline. For one thread. */
public final class Submission {
    private final Cluster cluster;
    private final Stamps stamps;
    private final Sender sender;
    private final String id;
    private final Deque<CompletableFuture<Void>> unacknowledged = new ArrayDeque<>();
    private int size;

    public Submission(Cluster cluster, Stamps stamps, Sender sender) {
        this.cluster = cluster;
        this.stamps = stamps;
        this.sender = sender;
        this.id = Ids.of("s", stamps.first().next().getId());
    }

    /** Returns before Kafka has the item. */
    public Entry add(Item item, @Nullable String fileId) {
        Entry entry = new Entry(id, size++);
        SpecificRecord event =
                sender.event(item, fileId, stamps.first(sender.actor(), entry).next());
        unacknowledged.add(
                cluster.send(event instanceof DeadLettered ? Topic.DEAD_LETTERS : Topic.REPORTS_RECEIVED, event));
        while (!unacknowledged.isEmpty() && unacknowledged.element().isDone()) {
            Cluster.resultOf(unacknowledged.remove());
        }
        return entry;
    }

    /** From when this returns, nothing that was added can be lost. */
    public void awaitAcknowledged() {
        while (!unacknowledged.isEmpty()) {
            Cluster.resultOf(unacknowledged.remove());
        }
    }
}
