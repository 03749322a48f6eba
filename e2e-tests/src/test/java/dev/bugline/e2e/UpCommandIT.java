package dev.bugline.e2e;

import static dev.bugline.e2e.harness.Instance.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.hash.Hashing;
import dev.bugline.e2e.harness.ConfluentClient;
import dev.bugline.e2e.harness.EventLog;
import dev.bugline.e2e.harness.Guarantees;
import dev.bugline.e2e.harness.Instance;
import dev.bugline.e2e.harness.Run;
import dev.bugline.e2e.harness.User;
import dev.bugline.events.DeadLettered;
import dev.bugline.events.RawReport;
import dev.bugline.platform.kafka.Cluster;
import dev.bugline.schemas.Topic;
import dev.bugline.simulator.JiraSimulator;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Every way into one running instance. The promises are checked at the end, after a {@code kill -9} and a restart. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class UpCommandIT {
    private static final String HOOK_SECRET = "shared-" + "with-the-sender";
    private static final String PLANTED = "tr0ub4" + "dor-Kp92x";
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    User user;
    JiraSimulator jira;
    Instance instance;

    @BeforeAll
    void start(@TempDir Path folder) throws IOException {
        jira = JiraSimulator.cloud();
        user = new User(folder)
                .connect(jira)
                .set("BUGLINE_WEBHOOKS_GITHUB_SECRET", HOOK_SECRET)
                .set("BUGLINE_WEBHOOKS_SENTRY_SECRET", HOOK_SECRET);
        instance = new Instance(user, "--watch", "inbox");
    }

    @AfterAll
    void shouldKeepWhatItAcknowledgedThroughAKill() throws IOException {
        try (JiraSimulator simulator = jira;
                User leaving = user) {
            String id = accepted(instance.post(
                    "/api/reports", "{\"title\": \"Sent just before the crash\", \"body\": \"Keep me.\"}"));
            instance.run().kill();

            Instance restarted = new Instance(leaving, "--watch", "inbox");

            assertThat(restarted.token()).isEqualTo(instance.token());
            restarted.awaitOutcome(id, "filed");
            try (EventLog log = new EventLog(leaving)) {
                assertThat(new ConfluentClient(restarted.url(), "any:" + restarted.token()).decodeAll(log.cluster()))
                        .contains(Topic.FORMAT, Topic.REPORTS_RECEIVED, Topic.TICKETS, Topic.WORKERS);
            }
            restarted.run().stop();
            Guarantees.of(leaving)
                    .with(simulator)
                    .withSecrets(PLANTED, HOOK_SECRET, instance.token())
                    .check();
            try (Stream<Path> logs = Files.list(leaving.data().resolve("logs"))) {
                assertThat(logs).allSatisfy(log -> assertThat(log).content().doesNotContain(PLANTED, instance.token()));
            }
        }
    }

    private static String accepted(HttpResponse<String> reply) {
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(202);
        return json(reply).at("/reports/0/report").asText();
    }

    private static String signature(String body) {
        return Hashing.hmacSha256(HOOK_SECRET.getBytes(UTF_8))
                .hashString(body, UTF_8)
                .toString();
    }

    private void awaitTicket(String words) {
        await().atMost(PATIENCE)
                .until(() ->
                        jira.issues().stream().anyMatch(issue -> issue.summary().contains(words)));
    }

    @Test
    void shouldTakeABatchAndRejectOnlyItsBadRows() {
        HttpResponse<String> reply = instance.post("/api/reports", """
                [{"id": "W-1", "title": "Checkout times out", "body": "Seen with password=%s", "severity": "P1"},
                 {"id": "W-2"},
                 {"id": "W-3", "title": "Read the server", "body": "x", "repository": "/etc"}]""".formatted(PLANTED));

        JsonNode report = instance.awaitOutcome(accepted(reply), "filed");

        assertThat(json(reply).path("reports").findValuesAsText("outcome"))
                .containsExactly("pending", "rejected", "rejected");
        assertThat(json(reply).at("/reports/2/reason").asText()).contains("repositories");
        assertThat(jira.issue(report.at("/ticket/key").asText()).descriptionText())
                .contains("Seen with")
                .doesNotContain(PLANTED);
        JsonNode document = json(instance.get("/api/openapi.json"));
        assertThat(report.fieldNames())
                .toIterable()
                .containsExactlyElementsOf(() ->
                        document.at("/components/schemas/Outcome/properties").fieldNames());
    }

    @Test
    void shouldRefuseWithTheCause() {
        String row = "{\"title\": \"Never stored\", \"body\": \"x\"}\n";

        assertThat(instance.url()).startsWith("http://127.0.0.1:");
        assertThat(instance.post("/api/reports", row, "Accept", "*/*").statusCode())
                .isEqualTo(401);
        assertThat(instance.post("/api/reports", row, "Authorization", "Bearer wrong")
                        .statusCode())
                .isEqualTo(401);
        assertThat(instance.send(HttpRequest.newBuilder(URI.create(instance.url() + "/api/reports/r-1")))
                        .statusCode())
                .isEqualTo(401);
        assertThat(instance.get("/api/reports/r-1").statusCode()).isEqualTo(404);
        assertThat(instance.post("/api/reports?repository=../..", row).statusCode())
                .isEqualTo(400);
        assertThat(json(instance.post("/api/reports", "{\"title\": "))
                        .path("error")
                        .asText())
                .contains("JSON");
        assertThat(instance.post("/api/reports", row.repeat(10_001))).satisfies(reply -> {
            assertThat(reply.statusCode()).isEqualTo(413);
            assertThat(reply.body()).contains("10,000");
        });
    }

    @Test
    void shouldVerifyGitHubsSignatureInEitherContentType() {
        String event = """
                {"action": "opened", "repository": {"full_name": "example/shop"}, "issue": {"number": 8, "state": "open",
                 "title": "Basket forgets its items", "body": "After a reload & a sign-in.", "html_url": "https://git.example/example/shop/issues/8"}}""";
        String form = "payload=" + URLEncoder.encode(event, UTF_8);
        String path = "/api/webhooks/github";

        assertThat(instance.post(path, event + " ", "X-Hub-Signature-256", "sha256=" + signature(event))
                        .statusCode())
                .isEqualTo(401);
        String id = accepted(instance.post(path, event, "X-Hub-Signature-256", "sha256=" + signature(event)));

        assertThat(accepted(instance.post(path, form, "X-Hub-Signature-256", "sha256=" + signature(form))))
                .isEqualTo(id);
        instance.awaitOutcome(id, "filed");
    }

    @Test
    void shouldTakeSentryBySignatureAndAlertmanagerByToken() {
        String sentry = """
                {"action": "created", "data": {"issue": {"id": "991", "title": "KeyError: 'sku'", "culprit": "shop.cart in add",
                 "level": "error", "status": "unresolved", "count": "3", "permalink": "https://errors.example/issues/991/"}}}""";
        String alerts = """
                {"version": "4", "status": "firing", "alerts": [
                 {"status": "firing", "labels": {"alertname": "DiskFull"}, "annotations": {"summary": "The disk is full"}, "fingerprint": "a1"},
                 {"status": "resolved", "labels": {"alertname": "HighLoad"}, "annotations": {}, "fingerprint": "a2"}]}""";

        assertThat(instance.post("/api/webhooks/sentry", sentry, "Sentry-Hook-Signature", signature("another body"))
                        .statusCode())
                .isEqualTo(401);
        instance.awaitOutcome(
                accepted(instance.post("/api/webhooks/sentry", sentry, "Sentry-Hook-Signature", signature(sentry))),
                "filed");
        HttpResponse<String> reply = instance.post("/api/webhooks/alertmanager", alerts);
        instance.awaitOutcome(accepted(reply), "filed");
        assertThat(json(reply).at("/reports/1/outcome").asText()).isEqualTo("skipped");
    }

    @Test
    void shouldFileWhatLandsInTheWatchedFolder() throws IOException {
        user.write("inbox/night/report.md", "# The nightly export is empty\n\nIt has only a header.\n");

        awaitTicket("nightly export");
    }

    @Test
    void shouldScrubAndCheckWhatAnotherProgramProduces() throws IOException {
        try (EventLog log = new EventLog(user);
                KafkaProducer<String, byte[]> producer = log.cluster().clients().producer()) {
            Cluster.resultOf(log.cluster()
                    .send(
                            Topic.REPORTS_RAW,
                            RawReport.newBuilder()
                                    .setTitle("Sent as Avro")
                                    .setBody("password=" + PLANTED)
                                    .build()));
            for (String value : List.of(
                    "{\"title\": \"Sent as JSON\", \"body\": \"token=" + PLANTED + "\"}",
                    "\0\0\0\77\77 password=" + PLANTED)) {
                Cluster.resultOf(producer.send(
                        new ProducerRecord<>(log.cluster().name(Topic.REPORTS_RAW), value.getBytes(UTF_8))));
            }

            awaitTicket("Sent as Avro");
            awaitTicket("Sent as JSON");
            await().atMost(PATIENCE)
                    .until(() -> log.events(Topic.DEAD_LETTERS, DeadLettered.class).stream()
                            .anyMatch(letter -> letter.getSource().contains("reports.raw/0@")));
        }
    }

    @Test
    void shouldLetACommandJoinItWithNoCredentialsOfItsOwn() throws IOException {
        Map<String, String> before = new HashMap<>(user.variables());
        user.variables().keySet().removeAll(jira.environment().keySet());
        Run run = user.start(
                "file", "--json", user.write("joined.md", "# The avatar is upside down\n\nOnly on tablets.\n"));
        user.variables().putAll(before);

        assertThat(run.finish().expect(0).outcomes()).containsExactly("filed");
        assertThat(user.run("file", "joined.md", "--set", "jira.project=OTHER")
                        .expect(2)
                        .err())
                .contains("/browse/BUG", "another project");
    }
}
