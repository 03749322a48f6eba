package dev.bugline.e2e.harness;

import dev.bugline.cli.runtime.Stages;
import dev.bugline.embedded.EmbeddedKafka;
import dev.bugline.platform.kafka.Cluster;
import dev.bugline.platform.kafka.Records;
import dev.bugline.platform.settings.KafkaSettings;
import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.settings.Workspace;
import dev.bugline.platform.store.FolderLock;
import dev.bugline.schemas.Topic;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A user's topics, opened by the test: their external cluster, their running instance, or their data folder at rest. */
public final class EventLog implements AutoCloseable {
    private final Settings settings;
    private EmbeddedKafka broker;
    private final Cluster cluster;

    public EventLog(User user) throws IOException {
        settings = Workspace.around(user.folder(), withConfigHome(user))
                .settings(Stages.settings(), Map.of(), Optional.empty(), Optional.empty());
        Path folder = user.data().resolve("kafka");
        Map<String, Object> properties;
        if (settings.find(KafkaSettings.BOOTSTRAP).isPresent()) {
            properties = KafkaSettings.clientProperties(settings);
        } else if (FolderLock.held(folder)) {
            properties = KafkaSettings.readProperties(folder.resolve("client.properties"));
        } else {
            broker = EmbeddedKafka.start(folder);
            properties = broker.clientProperties();
        }
        cluster = Cluster.connect(properties, settings);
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
