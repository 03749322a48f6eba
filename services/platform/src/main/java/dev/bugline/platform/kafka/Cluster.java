package dev.bugline.platform.kafka;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Failures;
import dev.bugline.platform.domain.Ids;
import dev.bugline.platform.serde.BundledIds;
import dev.bugline.platform.serde.EventSerde;
import dev.bugline.platform.serde.RegistryClient;
import dev.bugline.platform.serde.SchemaIds;
import dev.bugline.platform.settings.KafkaSettings;
import dev.bugline.platform.settings.Settings;
import dev.bugline.schemas.Topic;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.InterruptException;
import org.jspecify.annotations.Nullable;

/** A Kafka cluster, embedded or external, whose topics exist and were checked. Safe for many threads. */
public final class Cluster implements AutoCloseable {

    /** After the prefix, the start of the transactional ids that commands use. */
    public static final String COMMAND_TRANSACTIONS = "command";

    private final Clients clients;
    private final Admin admin;
    private final String prefix;
    private final EventSerde serde;
    private final Map<Topic, TopicDescription> topics;
    private final KafkaProducer<String, byte[]> producer;

    private Cluster(
            Clients clients, Admin admin, String prefix, EventSerde serde, Map<Topic, TopicDescription> topics) {
        this.clients = clients;
        this.admin = admin;
        this.prefix = prefix;
        this.serde = serde;
        this.topics = topics;
        this.producer = clients.producer();
    }

    /** Creates the topics that are missing, and refuses a log that would lose events or that these settings would misread. */
    public static Cluster connect(Map<String, Object> clientProperties, Settings settings) {
        Clients clients = new Clients(clientProperties);
        String prefix = settings.get(KafkaSettings.PREFIX);

        Admin admin = null;
        Cluster cluster = null;
        try {
            admin = clients.admin();
            Map<Topic, TopicDescription> topics = new TopicSetup(admin, settings).ensure();
            cluster = new Cluster(clients, admin, prefix, new EventSerde(schemaIds(settings), prefix), topics);
            FormatCheck.run(cluster);
            return cluster;
        } catch (RuntimeException e) {
            if (cluster != null) {
                cluster.close();
            } else if (admin != null) {
                admin.close(Duration.ZERO);
            }
            throw explain(e, clientProperties.get("bootstrap.servers"));
        }
    }

    private static SchemaIds schemaIds(Settings settings) {
        Optional<String> credentials = settings.find(KafkaSettings.REGISTRY_USER)
                .map(user -> user + ":" + settings.get(KafkaSettings.REGISTRY_PASSWORD));
        return settings.find(KafkaSettings.REGISTRY_URL)
                .<SchemaIds>map(url -> new RegistryClient(url, credentials, settings.get(KafkaSettings.REGISTER)))
                .orElseGet(BundledIds::new);
    }

    private static RuntimeException explain(RuntimeException e, @Nullable Object address) {
        if (e instanceof UncheckedIOException) {
            return new BuglineException(String.valueOf(e.getMessage()), e);
        }
        return e instanceof KafkaException
                ? new BuglineException(
                        "Kafka at %s cannot be used: %s"
                                .formatted(address, Failures.describe(Throwables.getRootCause(e))),
                        e)
                : e;
    }

    public Clients clients() {
        return clients;
    }

    public EventSerde serde() {
        return serde;
    }

    public String prefixed(String name) {
        return prefix + name;
    }

    public String name(Topic topic) {
        return prefixed(topic.suffix());
    }

    public Topic topic(String name) {
        return Arrays.stream(Topic.values())
                .filter(topic -> name(topic).equals(name))
                .findFirst()
                .orElseThrow();
    }

    public int partitionCount(Topic topic) {
        return requireNonNull(topics.get(topic)).partitions().size();
    }

    /** How many copies the lasting topics have. */
    public int replicas() {
        return requireNonNull(topics.get(Topic.TICKETS))
                .partitions()
                .get(0)
                .replicas()
                .size();
    }

    public List<TopicPartition> partitions(Topic topic) {
        return IntStream.range(0, partitionCount(topic))
                .mapToObj(number -> new TopicPartition(name(topic), number))
                .toList();
    }

    /** Differs for another cluster and for topics that were created again, so that local stores never outlive their log. */
    public Path stores(Path dataFolder) {
        String topicId = requireNonNull(topics.get(Topic.TICKETS)).topicId().toString();
        return dataFolder.resolve("stores").resolve(Ids.brief(Ids.of("l", topicId)));
    }

    public ProducerRecord<String, byte[]> record(Topic topic, SpecificRecord event) {
        String key = EventKeys.of(topic, event);
        return new ProducerRecord<>(
                name(topic), EventKeys.partition(key, partitionCount(topic)), key, serde.serialize(topic, event));
    }

    /** Outside any transaction. Completes when Kafka has acknowledged the event. */
    public CompletableFuture<Void> send(Topic topic, SpecificRecord event) {
        CompletableFuture<Void> acknowledged = new CompletableFuture<>();
        Future<RecordMetadata> unused = producer.send(record(topic, event), (metadata, failure) -> {
            if (failure == null) {
                acknowledged.complete(null);
            } else {
                acknowledged.completeExceptionally(failure);
            }
        });
        return acknowledged;
    }

    /** Writes the records as one, for a command that must do two things or neither. */
    public void sendTogether(List<ProducerRecord<String, byte[]>> records) {
        String id = prefixed(
                Ids.brief(Ids.of(COMMAND_TRANSACTIONS, Instant.now().toString(), String.valueOf(System.nanoTime()))));
        try (KafkaProducer<String, byte[]> transaction = clients.transactionalProducer(id)) {
            transaction.initTransactions();
            transaction.beginTransaction();
            List<Future<RecordMetadata>> sent =
                    records.stream().map(transaction::send).toList();
            transaction.commitTransaction();
            sent.forEach(Cluster::resultOf);
        }
    }

    /** Refuses to go on without a topic that Kafka Streams would otherwise try to create. */
    public void require(String topic) {
        TopicSetup.refuseMissing(resultOf(admin.listTopics().names()).contains(topic) ? List.of() : List.of(topic));
    }

    /** Past open transactions too: whoever has read this far has seen all that was committed before the call. */
    public Map<TopicPartition, Long> ends(Collection<TopicPartition> partitions) {
        Map<TopicPartition, OffsetSpec> request =
                partitions.stream().collect(Collectors.toMap(partition -> partition, partition -> OffsetSpec.latest()));
        return resultOf(admin.listOffsets(request).all()).entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, end -> end.getValue().offset()));
    }

    /** The offsets up to which a stage has committed its work. A partition that it never committed is left out. */
    public Map<TopicPartition, Long> committed(String stage) {
        return resultOf(admin.listConsumerGroupOffsets(prefixed(stage)).partitionsToOffsetAndMetadata())
                .entrySet()
                .stream()
                .filter(offset -> offset.getValue() != null)
                .collect(Collectors.toMap(
                        Map.Entry::getKey, offset -> offset.getValue().offset()));
    }

    /** Waits, and throws Kafka's own exception on failure. */
    public static <T> T resultOf(Future<T> future) {
        try {
            return future.get();
        } catch (InterruptedException e) {
            throw new InterruptException(e);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof KafkaException cause ? cause : new KafkaException(e.getCause());
        }
    }

    @Override
    public void close() {
        producer.close(Duration.ofSeconds(5));
        admin.close(Duration.ZERO);
    }
}
