package dev.bugline.platform.settings;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Failures;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;

/** The cluster and its Schema Registry. */
public final class KafkaSettings {
    public static final Setting<String> BOOTSTRAP = Setting.of(
            "kafka.bootstrap",
            String.class,
            "The cluster's `host:port` list. Without it, Bugline starts its own broker.");

    public static final Setting<Map<String, String>> CLIENT = Setting.of(
                    "kafka.client",
                    new TypeReference<Map<String, String>>() {},
                    "Kafka client properties, such as `security.protocol`, given to every client.")
            .withDefault(Map.of())
            .with(Setting.Trait.SECRET);

    public static final Setting<Path> CLIENT_FILE = Setting.of(
            "kafka.client-file",
            Path.class,
            "A `client.properties` file, as Kafka's tools take. `kafka.client` overrides it.");

    public static final Setting<String> PREFIX = Setting.of(
                    "kafka.prefix", String.class, "The start of every topic, group and transactional id.")
            .withDefault("bugline.")
            .mustBe("letters, digits, '.', '_' and '-'", prefix -> prefix.matches("[A-Za-z0-9._-]{1,100}"));

    public static final Setting<Integer> PARTITIONS = Setting.of(
                    "kafka.partitions",
                    Integer.class,
                    "Partitions for each topic when it is created: by default 12 on a cluster and 1 when embedded."
                            + " It caps a stage's replicas and cannot change later.")
            .mustBe("from 1 to 1000", count -> count >= 1 && count <= 1000);

    public static final Setting<Boolean> CREATE_TOPICS = Setting.of(
                    "kafka.create-topics",
                    Boolean.class,
                    "Whether Bugline creates missing topics. `bugline provision` lists what it needs.")
            .withDefault(true);

    public static final Setting<Boolean> REGISTER = Setting.of(
                    "schema-registry.register",
                    Boolean.class,
                    "Whether Bugline registers its schemas. Otherwise it only looks them up.")
            .withDefault(true);

    public static final Setting<URI> REGISTRY_URL = Setting.of(
                    "schema-registry.url",
                    URI.class,
                    "A Confluent Schema Registry. Without it, schema ids come from the list that ships with Bugline.")
            .mustBe("an http or https URL with no user or password in it", Checks::webAddress)
            .with(Setting.Trait.SECRET);

    public static final Setting<String> REGISTRY_USER = Setting.of(
            "schema-registry.user", String.class, "The registry's user or API key, for basic authentication.");

    public static final Setting<String> REGISTRY_PASSWORD = Setting.of(
                    "schema-registry.password", String.class, "The registry's password or API secret.")
            .with(Setting.Trait.SECRET);

    public static final List<Setting<?>> ALL = List.of(
            BOOTSTRAP,
            CLIENT,
            CLIENT_FILE,
            PREFIX,
            PARTITIONS,
            CREATE_TOPICS,
            REGISTER,
            REGISTRY_URL,
            REGISTRY_USER,
            REGISTRY_PASSWORD);

    public static final int CLUSTER_PARTITIONS = 12;

    private KafkaSettings() {}

    public static int partitions(Settings settings) {
        return settings.find(PARTITIONS).orElse(settings.find(BOOTSTRAP).isPresent() ? CLUSTER_PARTITIONS : 1);
    }

    /** The user's client properties for an external cluster. */
    public static Map<String, Object> clientProperties(Settings settings) {
        Map<String, Object> properties = new HashMap<>();
        settings.find(CLIENT_FILE).map(KafkaSettings::readProperties).ifPresent(properties::putAll);
        properties.putAll(settings.get(CLIENT));
        properties.put("bootstrap.servers", settings.get(BOOTSTRAP));
        return properties;
    }

    public static Map<String, Object> readProperties(Path file) {
        Properties read = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            read.load(in);
        } catch (IOException e) {
            throw new BuglineException("Kafka's client properties cannot be read: " + Failures.describe(e), e);
        }
        return read.stringPropertyNames().stream().collect(Collectors.toMap(name -> name, read::getProperty));
    }
}
