package dev.bugline.platform.kafka;

import dev.bugline.platform.domain.Failures;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** For readers that only look on: the stage that owns a topic reports its bad records. */
public final class Records {
    private static final Logger LOG = LoggerFactory.getLogger(Records.class);

    private Records() {}

    /** Empty for a tombstone and for a value that is no event. */
    public static Optional<SpecificRecord> readable(Cluster cluster, ConsumerRecord<String, byte[]> record) {
        if (record.value() == null) {
            return Optional.empty();
        }
        try {
            return Optional.of(cluster.serde().deserialize(cluster.topic(record.topic()), record.value()));
        } catch (UncheckedIOException e) {
            throw e;
        } catch (RuntimeException e) {
            LOG.warn("Passing over {}: {}", place(record), Failures.describe(e));
            return Optional.empty();
        }
    }

    public static String place(ConsumerRecord<?, ?> record) {
        return place(record.topic(), record.partition(), record.offset());
    }

    public static String place(String topic, int partition, long offset) {
        return topic + "/" + partition + "@" + offset;
    }
}
