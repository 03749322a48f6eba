package dev.bugline.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.concurrent.CompletionException;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.errors.BrokerIdNotRegisteredException;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.EligibleLeaderReplicasVersion;
import org.apache.kafka.server.common.MetadataVersion;

/**
 * One controller and one broker on loopback, behind a secret that is new at each start. Every acknowledged write is on
 * disk. The caller makes sure that only one process uses the folder.
 *
 * <p>They are two servers because a combined one can lose transaction markers after {@code kill -9}, which blocks
 * {@code read_committed} readers for good.
 */
public final class EmbeddedKafka implements AutoCloseable {
    private final KafkaRaftServer controller;
    private final KafkaRaftServer broker;
    private final Map<String, Object> clientProperties;

    private EmbeddedKafka(KafkaRaftServer controller, KafkaRaftServer broker, Map<String, Object> clientProperties) {
        this.controller = controller;
        this.broker = broker;
        this.clientProperties = clientProperties;
    }

    public static EmbeddedKafka start(Path folder) throws IOException {
        Files.createDirectories(folder);
        ServerProperties properties = ServerProperties.generate(folder);
        boolean crashed = Files.exists(properties.brokerFolder().resolve("meta.properties"))
                && !Files.exists(properties.brokerFolder().resolve(".kafka_cleanshutdown"));
        String clusterId = clusterId(folder);
        format(clusterId, ServerProperties.CONTROLLER_ID, properties.controllerFolder());
        format(clusterId, ServerProperties.BROKER_ID, properties.brokerFolder());

        KafkaRaftServer controller = startServer(properties.controller());
        try {
            if (crashed) {
                forgetBroker(properties);
            }
            return new EmbeddedKafka(controller, startServer(properties.broker()), properties.brokerClient());
        } catch (IOException | RuntimeException e) {
            controller.shutdown();
            throw e;
        }
    }

    /** The address and the secret. */
    public Map<String, Object> clientProperties() {
        return clientProperties;
    }

    @Override
    public void close() {
        broker.shutdown();
        controller.shutdown();
    }

    private static KafkaRaftServer startServer(Map<String, Object> properties) {
        KafkaRaftServer server = new KafkaRaftServer(new KafkaConfig(properties, false), Time.SYSTEM);
        server.startup();
        return server;
    }

    /** A broker that starts while its old registration stands acts as leader too early. This beats waiting it out. */
    private static void forgetBroker(ServerProperties properties) throws IOException {
        try (Admin admin = Admin.create(properties.controllerClient())) {
            admin.unregisterBroker(ServerProperties.BROKER_ID)
                    .all()
                    .toCompletionStage()
                    .toCompletableFuture()
                    .join();
        } catch (CompletionException e) {
            if (!(e.getCause() instanceof BrokerIdNotRegisteredException)) {
                throw new IOException("The controller would not release the crashed broker", e.getCause());
            }
        }
    }

    /** Kept apart from both servers' folders, so that a crash between formatting one and the other does no harm. */
    private static String clusterId(Path folder) throws IOException {
        Path file = folder.resolve("cluster-id");
        if (!Files.exists(file)) {
            Path partial = folder.resolve("cluster-id.partial");
            Files.writeString(
                    partial, Uuid.randomUuid().toString(), StandardOpenOption.CREATE, StandardOpenOption.SYNC);
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        }
        return Files.readString(file);
    }

    private static void format(String clusterId, int nodeId, Path folder) throws IOException {
        if (Files.exists(folder.resolve("meta.properties"))) {
            return;
        }
        try {
            new Formatter()
                    .setPrintStream(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8))
                    .setClusterId(clusterId)
                    .setNodeId(nodeId)
                    .setControllerListenerName(ServerProperties.CONTROLLER_LISTENER)
                    .setMetadataLogDirectory(folder.toString())
                    .addDirectory(folder.toString())
                    .setReleaseVersion(MetadataVersion.LATEST_PRODUCTION)
                    // With one replica there is no other to elect: it must stay in sync through a crash.
                    .setFeatureLevel(EligibleLeaderReplicasVersion.FEATURE_NAME, (short) 0)
                    .run();
        } catch (Exception e) {
            throw new IOException(folder + " could not be prepared for Kafka: " + e.getMessage(), e);
        }
    }
}
