package dev.bugline.audit;

import dev.bugline.platform.kafka.Cluster;
import dev.bugline.platform.kafka.Loop;
import dev.bugline.platform.kafka.Records;
import dev.bugline.platform.store.FolderLock;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;

/** Keeps the read model up with the topics. Of the processes that share a data folder, one follows and all read. */
public final class Follower implements AutoCloseable {
    private static final int RECORDS_A_TRANSACTION = 5_000;

    private final Loop loop;

    public Follower(Cluster cluster, Path folder, Consumer<RuntimeException> onFailure) {
        loop = Loop.start(
                "read-model",
                running -> FolderLock.tryTake(folder).ifPresent(lock -> {
                    try (lock) {
                        follow(cluster, folder, running);
                    }
                }),
                onFailure);
    }

    static List<TopicPartition> partitions(Cluster cluster) {
        return Projection.TOPICS.stream()
                .flatMap(topic -> cluster.partitions(topic).stream())
                .toList();
    }

    private static void follow(Cluster cluster, Path folder, BooleanSupplier running) {
        try (Tables tables = new Tables(folder);
                KafkaConsumer<String, byte[]> consumer = cluster.clients().consumer()) {
            Projection projection = new Projection(tables);
            List<TopicPartition> partitions = partitions(cluster);
            consumer.assign(partitions);
            Map<TopicPartition, Long> saved = new HashMap<>();
            partitions.forEach(partition -> saved.put(partition, tables.offsets.next(partition)));
            saved.forEach(consumer::seek);
            while (running.getAsBoolean()) {
                List<ConsumerRecord<String, byte[]>> records = gather(consumer);
                Map<TopicPartition, Long> moved = new HashMap<>();
                partitions.forEach(partition -> moved.put(partition, consumer.position(partition)));
                moved.entrySet().removeAll(saved.entrySet());
                if (!moved.isEmpty()) {
                    tables.database.transaction(() -> {
                        for (ConsumerRecord<String, byte[]> record : records) {
                            Records.readable(cluster, record)
                                    .ifPresent(event -> projection.apply(cluster.topic(record.topic()), record, event));
                        }
                        tables.filings.save();
                        tables.offsets.save(moved);
                    });
                    saved.putAll(moved);
                }
            }
        }
    }

    private static List<ConsumerRecord<String, byte[]>> gather(KafkaConsumer<String, byte[]> consumer) {
        List<ConsumerRecord<String, byte[]>> gathered = new ArrayList<>();
        ConsumerRecords<String, byte[]> records = consumer.poll(Duration.ofMillis(100));
        while (!records.isEmpty()) {
            records.forEach(gathered::add);
            records = gathered.size() < RECORDS_A_TRANSACTION ? consumer.poll(Duration.ZERO) : ConsumerRecords.empty();
        }
        return gathered;
    }

    @Override
    public void close() {
        loop.close();
    }
}
