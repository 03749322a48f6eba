package dev.bugline.platform.stage;

import dev.bugline.platform.kafka.Cluster;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;

/** A worker's consumer and transactional producer, from one start to the next failure. For the loop's thread. */
final class Session implements AutoCloseable {
    private static final Duration CLOSE_PATIENCE = Duration.ofSeconds(3);

    private final KafkaProducer<String, byte[]> producer;
    private final KafkaConsumer<String, byte[]> consumer;

    Session(StageContext context) {
        Cluster cluster = context.cluster();
        producer = cluster.clients().transactionalProducer(cluster.prefixed(context.worker()));
        consumer = cluster.clients().consumer(cluster.prefixed(context.stage()), context.worker());
    }

    /** Also ends whatever transaction this worker's last start left open. */
    void begin() {
        producer.initTransactions();
    }

    KafkaConsumer<String, byte[]> consumer() {
        return consumer;
    }

    /** Writes the records and the offsets as one. It fails if the partitions have gone to another worker. */
    List<RecordMetadata> commit(List<ProducerRecord<String, byte[]>> records, Map<TopicPartition, Long> positions) {
        producer.beginTransaction();
        List<Future<RecordMetadata>> sent = records.stream().map(producer::send).toList();
        Map<TopicPartition, OffsetAndMetadata> offsets = new HashMap<>();
        positions.forEach((partition, next) -> offsets.put(partition, new OffsetAndMetadata(next)));
        producer.sendOffsetsToTransaction(offsets, consumer.groupMetadata());
        producer.commitTransaction();
        return sent.stream().map(Cluster::resultOf).toList();
    }

    @Override
    public void close() {
        try {
            consumer.close(CloseOptions.timeout(CLOSE_PATIENCE)
                    .withGroupMembershipOperation(CloseOptions.GroupMembershipOperation.LEAVE_GROUP));
        } finally {
            producer.close(CLOSE_PATIENCE);
        }
    }
}
