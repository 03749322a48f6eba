package dev.bugline.e2e;

import dev.bugline.e2e.harness.User;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.condition.EnabledIf;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.containers.Network;
import org.testcontainers.containers.wait.strategy.Wait;
import org.testcontainers.kafka.KafkaContainer;

/** The end-to-end suite again, on Apache Kafka and Confluent's Schema Registry in containers. */
@EnabledIf(value = "dockerExists", disabledReason = "needs a Docker engine")
class ContainersIT {
    private static final int REGISTRY_PORT = 8081;
    private static final AtomicInteger PREFIXES = new AtomicInteger();

    static KafkaContainer kafka;
    static GenericContainer<?> registry;

    static boolean dockerExists() {
        return (System.getenv("DOCKER_HOST") != null || Files.exists(Path.of("/var/run/docker.sock")))
                && DockerClientFactory.instance().isDockerAvailable();
    }

    @BeforeAll
    static void startContainers() {
        Network network = Network.newNetwork();
        kafka = new KafkaContainer("apache/kafka:4.1.0").withNetwork(network).withListener("kafka:19092");
        registry = new GenericContainer<>("confluentinc/cp-schema-registry:8.0.0")
                .withNetwork(network)
                .withExposedPorts(REGISTRY_PORT)
                .withEnv("SCHEMA_REGISTRY_HOST_NAME", "registry")
                .withEnv("SCHEMA_REGISTRY_LISTENERS", "http://0.0.0.0:" + REGISTRY_PORT)
                .withEnv("SCHEMA_REGISTRY_KAFKASTORE_BOOTSTRAP_SERVERS", "PLAINTEXT://kafka:19092")
                .waitingFor(Wait.forHttp("/subjects"));
        kafka.start();
        registry.start();
    }

    @AfterAll
    static void stopContainers() {
        registry.stop();
        kafka.stop();
    }

    private static void connect(User user) {
        user.set("BUGLINE_KAFKA_BOOTSTRAP", kafka.getBootstrapServers())
                .set("BUGLINE_KAFKA_PREFIX", "test" + PREFIXES.incrementAndGet() + ".")
                .set(
                        "BUGLINE_SCHEMA_REGISTRY_URL",
                        "http://" + registry.getHost() + ":" + registry.getMappedPort(REGISTRY_PORT));
    }

    @Nested
    class MainJob extends FileCommandIT {
        @BeforeEach
        void useContainers() {
            connect(user);
        }
    }

    @Nested
    class RealReports extends RealReportsIT {
        @BeforeEach
        void useContainers() {
            connect(user);
        }
    }
}
