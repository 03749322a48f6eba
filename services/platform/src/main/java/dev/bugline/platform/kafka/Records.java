package dev.bugline.platform.kafka;

import static java.util.Objects.requireNonNull;

import dev.bugline.platform.domain.Failures;
import dev.bugline.schemas.Topic;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** For readers that only look on: the stage that owns a topic reports its bad records. */
public final class Records {
    private static final Logger LOG = LoggerFactory.getLogger(Records.class);

    private static final int COUNTED_EXACTLY = 100;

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

    /** Reads a topic as far as it reaches now, one partition after another. */
    public static void readAll(
            Cluster cluster, Topic topic, BiConsumer<ConsumerRecord<String, byte[]>, SpecificRecord> sink) {
        try (KafkaConsumer<String, byte[]> consumer = cluster.clients().briefConsumer()) {
            for (TopicPartition partition : cluster.partitions(topic)) {
                consumer.assign(List.of(partition));
                // The end for a reader of committed events, which an open transaction does not hold up.
                long end =
                        requireNonNull(consumer.endOffsets(List.of(partition)).get(partition));
                consumer.seekToBeginning(List.of(partition));
                while (consumer.position(partition) < end) {
                    for (ConsumerRecord<String, byte[]> record : consumer.poll(Duration.ofSeconds(1))) {
                        if (record.offset() < end) {
                            readable(cluster, record).ifPresent(event -> sink.accept(record, event));
                        }
                    }
                }
            }
        }
    }

    /** How many records a stage has yet to take. A small lag is counted exactly, since offsets also count transaction markers. */
    public static long unread(Cluster cluster, Topic topic, String stage) {
        Map<TopicPartition, Long> committed = cluster.committed(stage);
        long unread = 0;
        try (KafkaConsumer<String, byte[]> consumer = cluster.clients().briefConsumer()) {
            for (Map.Entry<TopicPartition, Long> end :
                    consumer.endOffsets(cluster.partitions(topic)).entrySet()) {
                long next = committed.getOrDefault(end.getKey(), 0L);
                if (end.getValue() - next > COUNTED_EXACTLY) {
                    unread += end.getValue() - next;
                    continue;
                }
                consumer.assign(List.of(end.getKey()));
                consumer.seek(end.getKey(), next);
                while (consumer.position(end.getKey()) < end.getValue()) {
                    unread += consumer.poll(Duration.ofSeconds(1)).count();
                }
            }
        }
        return unread;
    }

    public static String place(ConsumerRecord<?, ?> record) {
        return place(record.topic(), record.partition(), record.offset());
    }

    public static String place(String topic, int partition, long offset) {
        return topic + "/" + partition + "@" + offset;
    }
}
