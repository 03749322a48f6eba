package dev.bugline.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.errors.SaslAuthenticationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddedKafkaTest {
    @Test
    void shouldKeepItsTopicsAndChangeItsSecretAcrossRestarts(@TempDir Path folder) throws Exception {
        Object oldLogin;
        try (EmbeddedKafka kafka = EmbeddedKafka.start(folder.resolve("a folder with spaces"));
                Admin admin = Admin.create(kafka.clientProperties())) {
            admin.createTopics(List.of(new NewTopic("kept", 1, (short) 1)))
                    .all()
                    .get();
            oldLogin = kafka.clientProperties().get("sasl.jaas.config");
        }

        try (EmbeddedKafka kafka = EmbeddedKafka.start(folder.resolve("a folder with spaces"))) {
            Map<String, Object> stranger = new HashMap<>(kafka.clientProperties());
            stranger.put("sasl.jaas.config", oldLogin);
            try (Admin admin = Admin.create(kafka.clientProperties());
                    Admin refused = Admin.create(stranger)) {
                assertThat(admin.listTopics().names().get()).containsExactly("kept");
                assertThat(admin.describeCluster().nodes().get())
                        .singleElement()
                        .satisfies(node -> assertThat(node.host()).isEqualTo("127.0.0.1"));
                assertThatThrownBy(() -> refused.listTopics().names().get())
                        .hasCauseInstanceOf(SaslAuthenticationException.class);
            }
        }
    }
}
