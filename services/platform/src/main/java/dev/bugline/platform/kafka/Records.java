package dev.bugline.platform.kafka;

import static java.util.Objects.requireNonNull;

import dev.bugline.platform.domain.Failures;
import dev.bugline.schemas.Topic;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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

    private static final Pattern PLACE = Pattern.compile("([\\w.-]+)/(\\d{1,4})@(\\d{1,18})");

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

    /** Follows a topic of one partition from a time on, and says when it has read all that was there at the start. */
    public static void follow(
            Cluster cluster,
            Topic topic,
            Instant since,
            BooleanSupplier running,
            Consumer<SpecificRecord> sink,
            Runnable caughtUp) {
        TopicPartition partition = cluster.partitions(topic).get(0);
        try (KafkaConsumer<String, byte[]> consumer = cluster.clients().consumer()) {
            consumer.assign(List.of(partition));
            long end = requireNonNull(consumer.endOffsets(List.of(partition)).get(partition));
            Optional<Long> start = Optional.ofNullable(consumer.offsetsForTimes(Map.of(partition, since.toEpochMilli()))
                            .get(partition))
                    .map(found -> found.offset());
            consumer.seek(partition, start.orElse(end));
            while (running.getAsBoolean()) {
                if (consumer.position(partition) >= end) {
                    caughtUp.run();
                }
                consumer.poll(Duration.ofMillis(100))
                        .forEach(record -> readable(cluster, record).ifPresent(sink));
            }
        }
    }

    /** The record at a place as {@link #place} writes it. Empty when it has expired or was erased. */
    public static Optional<ConsumerRecord<String, byte[]>> at(Cluster cluster, String place) {
        Matcher parts = PLACE.matcher(place);
        if (!parts.matches()) {
            return Optional.empty();
        }
        TopicPartition partition = new TopicPartition(parts.group(1), Integer.parseInt(parts.group(2)));
        long offset = Long.parseLong(parts.group(3));
        try (KafkaConsumer<String, byte[]> consumer = cluster.clients().briefConsumer()) {
            consumer.assign(List.of(partition));
            consumer.seek(partition, offset);
            return consumer.poll(Duration.ofSeconds(10)).records(partition).stream()
                    .filter(record -> record.offset() == offset)
                    .findFirst();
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
