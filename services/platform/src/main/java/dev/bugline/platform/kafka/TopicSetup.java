package dev.bugline.platform.kafka;

import static java.util.Objects.requireNonNull;

import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.settings.KafkaSettings;
import dev.bugline.platform.settings.Settings;
import dev.bugline.schemas.Topic;
import dev.failsafe.Failsafe;
import dev.failsafe.RetryPolicy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Future;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;

/** Creates the catalogue's topics, and checks that those that exist keep what they are given. */
public final class TopicSetup {
    public static final int REPLICAS = 3;

    /** Brokers learn of a new topic a moment after the controller. */
    private static final RetryPolicy<Object> UNTIL_KNOWN = RetryPolicy.builder()
            .handle(UnknownTopicOrPartitionException.class)
            .withDelay(Duration.ofMillis(20))
            .withMaxRetries(-1)
            .withMaxDuration(Duration.ofSeconds(20))
            .build();

    private final Admin admin;
    private final Settings settings;
    private final Map<String, Topic> byName = new LinkedHashMap<>();

    TopicSetup(Admin admin, Settings settings) {
        this.settings = settings;
        this.admin = admin;
        for (Topic topic : Topic.values()) {
            byName.put(settings.get(KafkaSettings.PREFIX) + topic.suffix(), topic);
        }
    }

    Map<Topic, TopicDescription> ensure() {
        int brokers = Cluster.resultOf(admin.describeCluster().nodes()).size();
        Set<String> existing = Cluster.resultOf(admin.listTopics().names());
        List<String> missing = byName.keySet().stream()
                .filter(name -> !existing.contains(name))
                .toList();
        if (!settings.get(KafkaSettings.CREATE_TOPICS)) {
            refuseMissing(missing);
        } else if (!missing.isEmpty()) {
            create(missing, Math.min(REPLICAS, brokers));
        }
        Failsafe.with(UNTIL_KNOWN).run(this::checkRetention);
        Map<Topic, TopicDescription> described = new EnumMap<>(Topic.class);
        Failsafe.with(UNTIL_KNOWN)
                .get(() ->
                        Cluster.resultOf(admin.describeTopics(byName.keySet()).allTopicNames()))
                .forEach((name, description) -> described.put(byName.get(name), description));
        described.values().forEach(topic -> checkReplication(topic, brokers));
        return described;
    }

    static void refuseMissing(List<String> names) {
        if (!names.isEmpty()) {
            throw new BuglineException(
                    "These topics are missing, and %s is off: %s. `bugline provision` lists all that is needed."
                            .formatted(KafkaSettings.CREATE_TOPICS.name(), String.join(", ", names)));
        }
    }

    private static void checkReplication(TopicDescription topic, int brokers) {
        if (brokers > 1
                && topic.partitions().stream()
                        .anyMatch(partition -> partition.replicas().size() == 1)) {
            throw new BuglineException(
                    "The topic %s has one replica on a cluster of %d brokers, so one disk could lose it. Give it %d."
                            .formatted(topic.name(), brokers, Math.min(REPLICAS, brokers)));
        }
    }

    private void create(List<String> names, int replicas) {
        List<NewTopic> topics = new ArrayList<>();
        for (String name : names) {
            Topic topic = requireNonNull(byName.get(name));
            int count = topic.spread() ? KafkaSettings.partitions(settings) : 1;
            topics.add(new NewTopic(name, count, (short) replicas).configs(configuration(topic, replicas)));
        }
        for (Future<Void> created : admin.createTopics(topics).values().values()) {
            try {
                Cluster.resultOf(created);
            } catch (TopicExistsException e) {
                // Another worker started at the same moment.
            }
        }
    }

    public static Map<String, String> configuration(Topic topic, int replicas) {
        Map<String, String> configuration = new TreeMap<>();
        configuration.put(TopicConfig.MAX_MESSAGE_BYTES_CONFIG, String.valueOf(Clients.MAX_RECORD_BYTES));
        configuration.put(TopicConfig.MIN_IN_SYNC_REPLICAS_CONFIG, String.valueOf(replicas / 2 + 1));
        configuration.putAll(
                switch (topic.retention()) {
                    case EXPIRING ->
                        Map.of(
                                TopicConfig.CLEANUP_POLICY_CONFIG, TopicConfig.CLEANUP_POLICY_DELETE,
                                TopicConfig.RETENTION_MS_CONFIG, millis(Duration.ofDays(7)),
                                TopicConfig.SEGMENT_MS_CONFIG, millis(Duration.ofDays(1)));
                    case LASTING -> Map.of(TopicConfig.CLEANUP_POLICY_CONFIG, TopicConfig.CLEANUP_POLICY_COMPACT);
                    case LATEST ->
                        Map.of(
                                TopicConfig.CLEANUP_POLICY_CONFIG,
                                TopicConfig.CLEANUP_POLICY_COMPACT,
                                TopicConfig.SEGMENT_MS_CONFIG,
                                millis(Duration.ofMinutes(10)));
                });
        return configuration;
    }

    private void checkRetention() {
        List<ConfigResource> kept = byName.entrySet().stream()
                .filter(topic -> topic.getValue().retention() != Topic.Retention.EXPIRING)
                .map(topic -> new ConfigResource(ConfigResource.Type.TOPIC, topic.getKey()))
                .toList();
        Cluster.resultOf(admin.describeConfigs(kept).all()).forEach((topic, configuration) -> {
            if (expires(configuration)) {
                throw new BuglineException("The topic %s would delete old events. Set its cleanup.policy to compact."
                        .formatted(topic.name()));
            }
        });
    }

    private static boolean expires(Config configuration) {
        return configuration.get(TopicConfig.CLEANUP_POLICY_CONFIG).value().contains(TopicConfig.CLEANUP_POLICY_DELETE)
                && !(configuration.get(TopicConfig.RETENTION_MS_CONFIG).value().equals("-1")
                        && configuration
                                .get(TopicConfig.RETENTION_BYTES_CONFIG)
                                .value()
                                .equals("-1"));
    }

    private static String millis(Duration duration) {
        return String.valueOf(duration.toMillis());
    }
}
