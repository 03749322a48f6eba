package dev.bugline.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.bugline.e2e.harness.ConfluentClient;
import dev.bugline.e2e.harness.EventLog;
import dev.bugline.e2e.harness.Guarantees;
import dev.bugline.e2e.harness.RegistryStandIn;
import dev.bugline.e2e.harness.Run;
import dev.bugline.e2e.harness.User;
import dev.bugline.embedded.EmbeddedKafka;
import dev.bugline.platform.kafka.Cluster;
import dev.bugline.schemas.Topic;
import dev.bugline.simulator.JiraSimulator;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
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
                            services.stream().allMatch(service -> service.out().contains("listening")));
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

    @Test
    void shouldRunOnWhatProvisionListsAndCreateNothing(@TempDir Path folder) throws IOException {
        try (EmbeddedKafka kafka = EmbeddedKafka.start(folder.resolve("cluster"));
                Admin admin = Admin.create(kafka.clientProperties());
                RegistryStandIn registry = new RegistryStandIn();
                User user = new User(folder)) {
            user.connect(kafka).set("BUGLINE_KAFKA_PARTITIONS", "2").variables().putAll(registry.environment());
            user.set("BUGLINE_KAFKA_CREATE_TOPICS", "false").set("BUGLINE_SCHEMA_REGISTRY_REGISTER", "false");
            registry.refuseRegistration();
            assertThat(user.run("status").expect(2).err()).contains("bugline.tickets", "bugline provision");

            JsonNode needs = user.run("provision", "--json").expect(0).rows().get(0);
            needs.path("subjects")
                    .forEach(subject -> registry.add(
                            subject.path("name").asText(),
                            subject.path("schema").asText()));
            List<NewTopic> topics = needs.path("topics")
                    .valueStream()
                    .map(topic -> new NewTopic(
                                    topic.path("name").asText(),
                                    topic.path("partitions").asInt(),
                                    (short) 1)
                            .configs(Map.of(
                                    "cleanup.policy",
                                    topic.at("/configs/cleanup.policy").asText())))
                    .toList();
            Cluster.resultOf(admin.createTopics(topics).all());

            assertThat(user.run("file", "--json", rows(user, "here")).expect(0).outcomes())
                    .containsOnly("drafted");

            assertThat(Cluster.resultOf(admin.listTopics().names()))
                    .containsExactlyInAnyOrderElementsOf(
                            topics.stream().map(NewTopic::name).toList());
            assertThat(Cluster.resultOf(admin.listGroups().all()))
                    .isNotEmpty()
                    .allSatisfy(group -> assertThat(needs.path("groups")).contains(TextNode.valueOf(group.groupId())));
            assertThat(Cluster.resultOf(admin.listTransactions().all()))
                    .isNotEmpty()
                    .allSatisfy(transaction -> assertThat(needs.path("transactional_id_prefixes"))
                            .anySatisfy(prefix ->
                                    assertThat(transaction.transactionalId()).startsWith(prefix.asText())));
            Guarantees.of(user).check();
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
