package dev.bugline.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.bugline.e2e.harness.ConfluentClient;
import dev.bugline.e2e.harness.EventLog;
import dev.bugline.e2e.harness.Guarantees;
import dev.bugline.e2e.harness.RegistryStandIn;
import dev.bugline.e2e.harness.Run;
import dev.bugline.e2e.harness.User;
import dev.bugline.embedded.EmbeddedKafka;
import dev.bugline.schemas.Topic;
import dev.bugline.simulator.JiraSimulator;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A SASL cluster and a registry that Bugline did not start, with several partitions and separate processes. */
class ExternalClusterIT {
    @Test
    void shouldRunTheSameStagesInOneProcessOrInSeveral(@TempDir Path folder) throws IOException {
        try (EmbeddedKafka kafka = EmbeddedKafka.start(folder.resolve("cluster"));
                RegistryStandIn registry = new RegistryStandIn();
                JiraSimulator jira = JiraSimulator.cloud();
                User user = new User(folder)) {
            user.connect(jira)
                    .connect(kafka)
                    .set("BUGLINE_KAFKA_PARTITIONS", "3")
                    .variables()
                    .putAll(registry.environment());

            assertThat(user.run("file", "--json", rows(user, "alone")).expect(0).outcomes())
                    .hasSize(12)
                    .containsOnly("filed");

            List<Run> services = List.of(
                    user.start("run", "codebase-analysis", "duplicate-check", "planning", "jira-publishing"),
                    user.start("run", "planning", "formatting", "jira-publishing", "fallback-drafts"));
            await().atMost(Duration.ofMinutes(2))
                    .until(() ->
                            services.stream().allMatch(service -> service.err().contains("jira-publishing-")));
            assertThat(user.run("file", "--json", rows(user, "served"))
                            .expect(0)
                            .outcomes())
                    .hasSize(12)
                    .containsOnly("filed");
            services.forEach(Run::stop);

            assertThat(jira.issueCount()).isEqualTo(24);
            assertThat(user.data().resolve("kafka")).doesNotExist();
            Guarantees.of(user).with(jira).check();
            try (EventLog log = new EventLog(user)) {
                ConfluentClient confluent = new ConfluentClient(
                        registry.url().toString(), RegistryStandIn.USER + ":" + RegistryStandIn.PASSWORD);
                assertThat(confluent.decodeAll(log.cluster()))
                        .contains(
                                Topic.REPORTS_RECEIVED,
                                Topic.TRIAGE_INPUTS,
                                Topic.TRIAGE_DECISIONS,
                                Topic.PLANS,
                                Topic.TICKETS);
            }

            user.set("BUGLINE_SCHEMA_REGISTRY_URL", "");
            assertThat(user.run("dead-letters").expect(2).err()).contains("written with a Schema Registry");
        }
    }

    private static String rows(User user, String word) throws IOException {
        return user.write(
                word + ".jsonl",
                IntStream.range(0, 12)
                        .mapToObj(number -> "{\"title\": \"Page %d fails %s\", \"body\": \"It shows nothing.\"}\n"
                                .formatted(number, word))
                        .collect(Collectors.joining()));
    }
}
