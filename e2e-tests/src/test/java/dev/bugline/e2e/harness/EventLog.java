package dev.bugline.e2e.harness;

import dev.bugline.cli.runtime.Stages;
import dev.bugline.embedded.EmbeddedKafka;
import dev.bugline.platform.kafka.Cluster;
import dev.bugline.platform.kafka.Records;
import dev.bugline.platform.settings.KafkaSettings;
import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.settings.Workspace;
import dev.bugline.schemas.Topic;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A user's topics, opened by the test: their external cluster, or their data folder while no command runs on it. */
public final class EventLog implements AutoCloseable {
    private final Settings settings;
    private final EmbeddedKafka broker;
    private final Cluster cluster;

    public EventLog(User user) throws IOException {
        settings = Workspace.around(user.folder(), withConfigHome(user))
                .settings(Stages.settings(), Map.of(), Optional.empty(), Optional.empty());
        boolean external = settings.find(KafkaSettings.BOOTSTRAP).isPresent();
        broker = external ? null : EmbeddedKafka.start(user.data().resolve("kafka"));
        cluster = Cluster.connect(
                external ? KafkaSettings.clientProperties(settings) : broker.clientProperties(), settings);
    }

    private static Map<String, String> withConfigHome(User user) {
        Map<String, String> variables = new HashMap<>(user.variables());
        variables.putIfAbsent("XDG_CONFIG_HOME", variables.get("HOME") + "/.config");
        return variables;
    }

    public Cluster cluster() {
        return cluster;
    }

    public Settings settings() {
        return settings;
    }

    public <T> List<T> events(Topic topic, Class<T> type) {
        List<T> events = new ArrayList<>();
        Records.readAll(cluster, topic, (record, event) -> {
            if (type.isInstance(event)) {
                events.add(type.cast(event));
            }
        });
        return events;
    }

    @Override
    public void close() {
        cluster.close();
        if (broker != null) {
            broker.close();
        }
    }
}
