package dev.bugline.platform.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.bugline.platform.domain.Events;
import dev.bugline.platform.domain.Ids;
import dev.bugline.schemas.Topic;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.common.utils.Utils;

/**
 * A record's key is "what orders it/its own id". The partition comes from the first part alone, and the second keeps
 * compaction from dropping any event.
 */
public final class EventKeys {
    private EventKeys() {}

    public static String of(Topic topic, SpecificRecord event) {
        String order = switch (topic.partitioning()) {
            case ANY -> "";
            case SUBMISSION ->
                requireNonNull(Events.envelope(event).getEntry(), "entry").getSubmission();
            case SCOPE -> (String) Events.field(event, "scope");
            case PROBLEM -> Events.problemId(event);
            case WORKER -> Events.envelope(event).getWorker();
            case SETTINGS -> Events.envelope(event).getSettings();
            case SOURCE -> Ids.brief(Ids.of("s", (String) Events.field(event, "source")));
        };
        return topic.retention() == Topic.Retention.LASTING
                ? order + "/" + Events.envelope(event).getId()
                : order;
    }

    /** As Kafka's default partitioner would place the key's first part. */
    public static int partition(String key, int partitions) {
        int slash = key.lastIndexOf('/');
        String order = slash < 0 ? key : key.substring(0, slash);
        return Utils.toPositive(Utils.murmur2(order.getBytes(UTF_8))) % partitions;
    }
}
