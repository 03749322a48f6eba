package dev.bugline.platform.kafka;

import com.google.common.collect.ImmutableMap;
import dev.bugline.schemas.TrustedRecord;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.RangeAssignor;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** Makes Kafka clients: Bugline's tuning, then the user's properties, then what the promises depend on. */
public final class Clients {
    public static final int MAX_RECORD_BYTES = TrustedRecord.MAX_EVENT_BYTES + 64 * 1024;

    private static final Map<String, Object> PRODUCER_TUNING = Map.of(
            ProducerConfig.LINGER_MS_CONFIG,
            5,
            ProducerConfig.BATCH_SIZE_CONFIG,
            256 * 1024,
            ProducerConfig.COMPRESSION_TYPE_CONFIG,
            "lz4",
            ProducerConfig.MAX_IN_FLIGHT_REQUESTS_PER_CONNECTION,
            1,
            ProducerConfig.MAX_REQUEST_SIZE_CONFIG,
            MAX_RECORD_BYTES);

    /** Nobody reads a transaction before its commit, which flushes it, so its batches may as well fill. */
    public static final Map<String, Object> TRANSACTION_TUNING = ImmutableMap.<String, Object>builder()
            .putAll(PRODUCER_TUNING)
            .put(ProducerConfig.LINGER_MS_CONFIG, 500)
            .buildKeepingLast();

    /** Closing a consumer waits for the fetch under way, and every command ends by closing some. */
    private static final int FETCH_WAIT_MILLIS = 150;

    /** A killed replica's partitions move after the session timeout. */
    public static final Map<String, Object> CONSUMER_TUNING = Map.of(
            ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG,
            10_000,
            ConsumerConfig.HEARTBEAT_INTERVAL_MS_CONFIG,
            1_000,
            ConsumerConfig.MAX_POLL_RECORDS_CONFIG,
            1_000,
            ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG,
            FETCH_WAIT_MILLIS);

    /** Readers wait this long behind the open transaction of a killed worker. No slow work runs inside one. */
    private static final int TRANSACTION_TIMEOUT_MILLIS = 6_000;

    private final Map<String, Object> given;

    public Clients(Map<String, Object> given) {
        this.given = Map.copyOf(given);
    }

    /** The tuning with the user's properties over it. */
    public Map<String, Object> properties(Map<String, Object> tuning) {
        Map<String, Object> properties = new HashMap<>(tuning);
        properties.put("enable.metrics.push", false);
        properties.putAll(given);
        return properties;
    }

    public Admin admin() {
        return Admin.create(properties(Map.of("default.api.timeout.ms", 20_000, "request.timeout.ms", 15_000)));
    }

    public KafkaProducer<String, byte[]> producer() {
        return producer(properties(PRODUCER_TUNING));
    }

    public KafkaProducer<String, byte[]> transactionalProducer(String transactionalId) {
        Map<String, Object> properties = properties(TRANSACTION_TUNING);
        properties.putIfAbsent(ProducerConfig.TRANSACTION_TIMEOUT_CONFIG, TRANSACTION_TIMEOUT_MILLIS);
        properties.put(ProducerConfig.TRANSACTIONAL_ID_CONFIG, transactionalId);
        return producer(properties);
    }

    /** Outside any group. */
    public KafkaConsumer<String, byte[]> consumer() {
        return loneConsumer(FETCH_WAIT_MILLIS);
    }

    /** Outside any group, for reading what is there and closing, which waits for the fetch under way. */
    public KafkaConsumer<String, byte[]> briefConsumer() {
        return loneConsumer(1);
    }

    private KafkaConsumer<String, byte[]> loneConsumer(int fetchWaitMillis) {
        Map<String, Object> properties = properties(Map.of(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, fetchWaitMillis));
        properties.remove(ConsumerConfig.GROUP_ID_CONFIG);
        return consumer(properties);
    }

    /** A static member, so that a worker that restarts under its name gets its partitions back at once. */
    public KafkaConsumer<String, byte[]> consumer(String group, String member) {
        Map<String, Object> properties = properties(CONSUMER_TUNING);
        properties.put(ConsumerConfig.GROUP_ID_CONFIG, group);
        properties.put(ConsumerConfig.GROUP_INSTANCE_ID_CONFIG, member);
        // The worker loop drops what it has in hand at a rebalance, so every partition must be revoked.
        properties.put(ConsumerConfig.GROUP_PROTOCOL_CONFIG, "classic");
        properties.put(ConsumerConfig.PARTITION_ASSIGNMENT_STRATEGY_CONFIG, RangeAssignor.class.getName());
        return consumer(properties);
    }

    private static KafkaProducer<String, byte[]> producer(Map<String, Object> properties) {
        properties.put(ProducerConfig.ACKS_CONFIG, "all");
        properties.put(ProducerConfig.ENABLE_IDEMPOTENCE_CONFIG, true);
        return new KafkaProducer<>(properties, new StringSerializer(), new ByteArraySerializer());
    }

    private static KafkaConsumer<String, byte[]> consumer(Map<String, Object> properties) {
        properties.put(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed");
        properties.put(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, false);
        properties.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest");
        properties.put(ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, false);
        return new KafkaConsumer<>(properties, new StringDeserializer(), new ByteArrayDeserializer());
    }
}
