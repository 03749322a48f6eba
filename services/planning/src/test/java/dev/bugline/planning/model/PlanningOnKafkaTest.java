package dev.bugline.planning.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.bugline.embedded.EmbeddedKafka;
import dev.bugline.events.PlanProposed;
import dev.bugline.events.ProblemOpened;
import dev.bugline.events.ProblemsLinked;
import dev.bugline.events.ReportHeld;
import dev.bugline.planning.PlanningStage;
import dev.bugline.platform.domain.Events;
import dev.bugline.platform.domain.Provenance;
import dev.bugline.platform.domain.Stamper;
import dev.bugline.platform.domain.Step;
import dev.bugline.platform.kafka.Cluster;
import dev.bugline.platform.kafka.Roster;
import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.settings.Workspace;
import dev.bugline.platform.stage.Crew;
import dev.bugline.platform.stage.Stamps;
import dev.bugline.schemas.Topic;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlanningOnKafkaTest {
    private static final Stamps STAMPS = new Stamps(new Provenance("test", "1", "d"));

    private final PlanningStage stage = new PlanningStage();

    @TempDir
    Path folder;

    @Test
    void shouldAskSeveralAtOnceWithinTheLimitAndKeepTheOrder() throws IOException {
        AtomicInteger underWay = new AtomicInteger();
        AtomicInteger most = new AtomicInteger();
        CountDownLatch together = new CountDownLatch(3);
        ModelServer.Reply held = (exchange, anthropic) -> {
            most.accumulateAndGet(underWay.incrementAndGet(), Math::max);
            together.countDown();
            together.await();
            underWay.decrementAndGet();
            ModelServer.answer("No.").send(exchange, anthropic);
        };
        List<String> problems =
                IntStream.range(0, 9).mapToObj(number -> "p-" + number).toList();
        try (ModelServer server = new ModelServer();
                EmbeddedKafka kafka = EmbeddedKafka.start(folder.resolve("kafka"))) {
            problems.forEach(problem -> server.will(held));
            Settings settings = server.settings(
                    "openai", "model.concurrency", "3", "data", folder.toString(), "kafka.partitions", "1");

            List<SpecificRecord> plans = plan(kafka, settings, problems);

            assertThat(plans).extracting(Events::problemId).isEqualTo(problems);
            assertThat(plans)
                    .allSatisfy(plan -> assertThat(
                                    ((PlanProposed) plan).getConsultation().getFailure())
                            .isEqualTo("its answer was not JSON"));
            assertThat(most).hasValue(3);
        }
    }

    @Test
    void shouldCallNoModelOfflineAndPassOnAllButHeldReports() {
        try (ModelServer server = new ModelServer();
                Step step = stage.offline(server.settings("openai"), folder)) {
            Stamper stamper = STAMPS.first();
            ProblemsLinked linked = new ProblemsLinked(stamper.next(), "p-1", "p-2", null);

            assertThat(((PlanProposed) step.apply(opened("p-1"), stamper).get(0)).getConsultation())
                    .isNull();
            assertThat(server.requests).isEmpty();
            assertThat(step.apply(linked, stamper)).containsExactly(linked);
            assertThat(step.apply(new ReportHeld(stamper.next(), "p-1", Problems.saying(""), "similar"), stamper))
                    .isEmpty();
        }
    }

    private List<SpecificRecord> plan(EmbeddedKafka kafka, Settings settings, List<String> problems) {
        try (Cluster cluster = Cluster.connect(kafka.clientProperties(), settings);
                Roster roster = new Roster(cluster, Instant.now());
                Crew crew = new Crew(new Workspace(folder, false, Map.of()), settings, cluster, roster, true);
                KafkaConsumer<String, byte[]> consumer = cluster.clients().consumer()) {
            problems.forEach(problem ->
                    cluster.send(Topic.TRIAGE_DECISIONS, opened(problem)).join());
            crew.start(stage);
            consumer.assign(cluster.partitions(Topic.PLANS));
            List<SpecificRecord> plans = new ArrayList<>();
            await().atMost(Duration.ofMinutes(1)).pollInSameThread().until(() -> {
                consumer.poll(Duration.ofMillis(100))
                        .forEach(record -> plans.add(cluster.serde().deserialize(Topic.PLANS, record.value())));
                return plans.size() >= problems.size();
            });
            return plans;
        }
    }

    private static ProblemOpened opened(String problemId) {
        return new ProblemOpened(STAMPS.first().next(), problemId, Problems.saying("Totals are low."));
    }
}
