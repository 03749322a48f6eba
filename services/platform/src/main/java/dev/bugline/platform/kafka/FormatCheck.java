package dev.bugline.platform.kafka;

import dev.bugline.events.LogFormat;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.serde.Avro;
import dev.bugline.platform.serde.EventSerde;
import dev.bugline.platform.settings.KafkaSettings;
import dev.bugline.schemas.Topic;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.avro.Schema;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;

/** Records how a new log is set up, and refuses a log that was set up otherwise. */
final class FormatCheck {
    private static final String VERSION = "1";
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private FormatCheck() {}

    static void run(Cluster cluster) {
        Map<String, String> facts = new TreeMap<>();
        facts.put("version", VERSION);
        facts.put("schema-ids", cluster.serde().ids().kind());
        for (Topic topic : Topic.values()) {
            if (topic.retention() == Topic.Retention.LASTING) {
                facts.put("partitions." + topic.suffix(), String.valueOf(cluster.partitionCount(topic)));
            }
        }
        List<TopicPartition> partition = cluster.partitions(Topic.FORMAT);
        if (cluster.ends(partition).values().stream().allMatch(end -> end == 0)) {
            Cluster.resultOf(cluster.send(Topic.FORMAT, new LogFormat(facts)));
        }
        byte[] value = first(cluster, partition);
        Map<String, String> recorded = Avro.decode(
                        LogFormat.class, Arrays.copyOfRange(value, EventSerde.HEADER_BYTES, value.length))
                .getFacts();
        facts.forEach((name, ours) -> {
            String theirs = recorded.getOrDefault(name, ours);
            if (!theirs.equals(ours)) {
                throw new BuglineException(mismatch(cluster, name, theirs, ours));
            }
        });
        Optional<String> named =
                cluster.serde().ids().schemaOf(EventSerde.idIn(value)).map(Schema::getFullName);
        if (!named.equals(Optional.of(LogFormat.class.getName()))) {
            throw new BuglineException(
                    "These topics were written with another Schema Registry: this one does not know their"
                            + " schema ids. Set " + KafkaSettings.REGISTRY_URL.variable() + " to the first.");
        }
    }

    private static String mismatch(Cluster cluster, String name, String theirs, String ours) {
        return switch (name) {
            case "version" ->
                "These topics have format %s, and this release reads format %s. Upgrade Bugline."
                        .formatted(theirs, ours);
            case "schema-ids" ->
                theirs.equals("registry")
                        ? "These topics were written with a Schema Registry. Set %s to it."
                                .formatted(KafkaSettings.REGISTRY_URL.variable())
                        : "These topics were written without a Schema Registry. Unset %s, or start new topics with another %s."
                                .formatted(KafkaSettings.REGISTRY_URL.variable(), KafkaSettings.PREFIX.variable());
            default ->
                "The topic %s has %s partitions but was created with %s. Its events would be out of order."
                        .formatted(cluster.prefixed(name.substring(name.indexOf('.') + 1)), ours, theirs);
        };
    }

    private static byte[] first(Cluster cluster, List<TopicPartition> partition) {
        try (KafkaConsumer<String, byte[]> consumer = cluster.clients().briefConsumer()) {
            consumer.assign(partition);
            ConsumerRecords<String, byte[]> records = consumer.poll(PATIENCE);
            if (records.isEmpty()) {
                throw new BuglineException("The topic %s could not be read.".formatted(cluster.name(Topic.FORMAT)));
            }
            return records.iterator().next().value();
        }
    }
}
