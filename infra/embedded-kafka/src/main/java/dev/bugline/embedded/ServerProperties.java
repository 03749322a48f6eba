package dev.bugline.embedded;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;

/** The configuration of the two servers and of their clients, for one start. */
final class ServerProperties {
    static final int CONTROLLER_ID = 1;
    static final int BROKER_ID = 2;
    static final String CONTROLLER_LISTENER = "CONTROLLER";

    private static final String HOST = "127.0.0.1";
    private static final String SASL = "SASL_PLAINTEXT";

    private final Path folder;
    private final String controllerAddress;
    private final String brokerAddress;
    private final String secret;

    private ServerProperties(Path folder, int controllerPort, int brokerPort, String secret) {
        this.folder = folder.toAbsolutePath();
        this.controllerAddress = HOST + ":" + controllerPort;
        this.brokerAddress = HOST + ":" + brokerPort;
        this.secret = secret;
    }

    static ServerProperties generate(Path folder) throws IOException {
        if (folder.toAbsolutePath().toString().contains(",")) {
            throw new IOException("Kafka cannot keep its data in " + folder + ", because the path holds a comma");
        }
        byte[] secret = new byte[24];
        new SecureRandom().nextBytes(secret);
        InetAddress host = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
        try (ServerSocket first = new ServerSocket(0, 1, host);
                ServerSocket second = new ServerSocket(0, 1, host)) {
            return new ServerProperties(
                    folder,
                    first.getLocalPort(),
                    second.getLocalPort(),
                    HexFormat.of().formatHex(secret));
        }
    }

    Path controllerFolder() {
        return folder.resolve("controller");
    }

    Path brokerFolder() {
        return folder.resolve("broker");
    }

    Map<String, Object> controller() {
        Map<String, Object> properties = server("controller", CONTROLLER_ID, controllerFolder());
        properties.put("listeners", CONTROLLER_LISTENER + "://" + controllerAddress);
        properties.put("controller.quorum.append.linger.ms", "0");
        // Long, so that a busy or sleeping laptop does not fence its only broker.
        properties.put("broker.session.timeout.ms", "60000");
        // A no-op record twice a second would grow the log that every start reads.
        properties.put("metadata.max.idle.interval.ms", "0");
        properties.put("metadata.log.max.record.bytes.between.snapshots", "262144");
        return properties;
    }

    Map<String, Object> broker() {
        Map<String, Object> properties = server("broker", BROKER_ID, brokerFolder());
        properties.put("listeners", "CLIENT://" + brokerAddress);
        properties.put("inter.broker.listener.name", "CLIENT");
        properties.put("listener.name.client.plain.sasl.jaas.config", login(true));
        properties.put("sasl.mechanism.inter.broker.protocol", "PLAIN");
        properties.put("broker.heartbeat.interval.ms", "200");
        properties.put("auto.create.topics.enable", "false");
        properties.put("log.flush.interval.messages", "1");
        properties.put("log.cleaner.dedupe.buffer.size", String.valueOf(8 * 1024 * 1024));
        // After a crash the last segment of each partition is read through, so segments are kept small.
        properties.put("log.segment.bytes", String.valueOf(64 * 1024 * 1024));
        properties.put("log.index.size.max.bytes", String.valueOf(512 * 1024));
        properties.put("group.initial.rebalance.delay.ms", "0");
        properties.put("group.coordinator.append.linger.ms", "0");
        // A laptop may not run Bugline for months; expired offsets would have every stage read its topic again.
        properties.put(
                "offsets.retention.minutes",
                String.valueOf(Duration.ofDays(3650).toMinutes()));
        properties.put("offsets.topic.num.partitions", "1");
        properties.put("offsets.topic.replication.factor", "1");
        properties.put("offsets.topic.segment.bytes", String.valueOf(4 * 1024 * 1024));
        // A write that follows a commit at once waits this long for the commit's markers.
        properties.put("add.partitions.to.txn.retry.backoff.ms", "3");
        properties.put("transaction.state.log.num.partitions", "1");
        properties.put("transaction.state.log.replication.factor", "1");
        properties.put("transaction.state.log.min.isr", "1");
        properties.put("transaction.state.log.segment.bytes", String.valueOf(4 * 1024 * 1024));
        properties.put("transaction.abort.timed.out.transaction.cleanup.interval.ms", "500");
        return properties;
    }

    Map<String, Object> brokerClient() {
        return client("bootstrap.servers", brokerAddress);
    }

    Map<String, Object> controllerClient() {
        return client("bootstrap.controllers", controllerAddress);
    }

    private Map<String, Object> server(String role, int id, Path data) {
        Map<String, Object> properties = new HashMap<>();
        properties.put("process.roles", role);
        properties.put("node.id", String.valueOf(id));
        properties.put("log.dirs", data.toString());
        properties.put("controller.quorum.voters", CONTROLLER_ID + "@" + controllerAddress);
        properties.put("controller.listener.names", CONTROLLER_LISTENER);
        properties.put("listener.security.protocol.map", "CLIENT:" + SASL + "," + CONTROLLER_LISTENER + ":" + SASL);
        properties.put("sasl.enabled.mechanisms", "PLAIN");
        properties.put("sasl.mechanism.controller.protocol", "PLAIN");
        properties.put("listener.name.controller.plain.sasl.jaas.config", login(true));
        properties.put("num.network.threads", "1");
        properties.put("num.io.threads", id == BROKER_ID ? "4" : "1");
        properties.put("background.threads", "2");
        properties.put("metric.reporters", "");
        return properties;
    }

    private Map<String, Object> client(String bootstrap, String address) {
        return Map.of(
                bootstrap,
                address,
                "security.protocol",
                SASL,
                "sasl.mechanism",
                "PLAIN",
                "sasl.jaas.config",
                login(false),
                "metric.reporters",
                "",
                // On loopback a retry costs nothing, and the default pauses add up to a second at each start.
                "retry.backoff.ms",
                "10",
                "retry.backoff.max.ms",
                "100");
    }

    private String login(boolean accepts) {
        return "org.apache.kafka.common.security.plain.PlainLoginModule required username=\"bugline\" password=\"%s\"%s;"
                .formatted(secret, accepts ? " user_bugline=\"" + secret + "\"" : "");
    }
}
