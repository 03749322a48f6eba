package dev.bugline.platform.stage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.bugline.embedded.EmbeddedKafka;
import dev.bugline.events.DeadLettered;
import dev.bugline.events.ProblemsLinked;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Provenance;
import dev.bugline.platform.domain.Step;
import dev.bugline.platform.kafka.Cluster;
import dev.bugline.platform.kafka.Records;
import dev.bugline.platform.kafka.Roster;
import dev.bugline.platform.settings.KafkaSettings;
import dev.bugline.platform.settings.Setting;
import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.settings.Workspace;
import dev.bugline.schemas.Topic;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The worker loop, the Streams host and the checks at start, on a real broker. Each test has its own topics. */
class WorkersTest {
    private static final Duration PATIENCE = Duration.ofSeconds(90);
    private static final Stamps STAMPS = new Stamps(new Provenance("test", "1", "d"));
    private static final AtomicInteger PREFIXES = new AtomicInteger();

    @TempDir
    static Path brokerFolder;

    static EmbeddedKafka kafka;

    @TempDir
    Path data;

    String prefix = "t" + PREFIXES.incrementAndGet() + ".";

    @BeforeAll
    static void startBroker() throws IOException {
        kafka = EmbeddedKafka.start(brokerFolder);
    }

    @AfterAll
    static void stopBroker() {
        kafka.close();
    }

    /** Passes on what the step returns, from the decisions to the plans. */
    record Relay(boolean streams, Step step) implements TransformingStage {
        @Override
        public String name() {
            return "relay";
        }

        @Override
        public String rulesVersion() {
            return "1";
        }

        @Override
        public List<Setting<?>> settings() {
            return List.of();
        }

        @Override
        public Topic input() {
            return Topic.TRIAGE_DECISIONS;
        }

        @Override
        public Topic output() {
            return Topic.PLANS;
        }

        @Override
        public Step offline(Settings settings, Path scratch) {
            return step;
        }

        @Override
        public Worker start(StageContext context) {
            return streams
                    ? StreamsWorker.start(context, this, List.of(), task -> step)
                    : WorkerLoop.transform(context, this, 4, step);
        }
    }

    private Settings settings() {
        List<Setting<?>> declared = new ArrayList<>(KafkaSettings.ALL);
        declared.add(Workspace.DATA);
        return Settings.of(declared, Map.of("kafka.prefix", prefix, "data", data.toString()));
    }

    private Cluster connect() {
        return Cluster.connect(kafka.clientProperties(), settings());
    }

    private void run(Cluster cluster, Stage stage, Callable<Boolean> done) {
        try (Roster roster = new Roster(cluster, Instant.now());
                Crew crew = new Crew(Workspace.around(data, Map.of()), settings(), cluster, roster, false)) {
            crew.start(stage);
            await().atMost(PATIENCE).until(done);
        }
    }

    private static void send(Cluster cluster, String name) {
        Cluster.resultOf(cluster.send(
                Topic.TRIAGE_DECISIONS, new ProblemsLinked(STAMPS.first().next(), "p-1", name, null)));
    }

    private static String nameOf(SpecificRecord event) {
        return ((ProblemsLinked) event).getOriginalId();
    }

    private static List<SpecificRecord> read(Cluster cluster, Topic topic) {
        List<SpecificRecord> events = new ArrayList<>();
        Records.readAll(cluster, topic, (record, event) -> events.add(event));
        return events;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void shouldSendBadRecordsToDeadLettersAndCarryOn(boolean streams) {
        String secret = "sw0rd" + "fish-77Qx";
        Step step = (event, stamper) -> {
            if (nameOf(event).startsWith("poison")) {
                throw new IllegalStateException("cannot digest " + nameOf(event));
            }
            return List.of(event);
        };
        try (Cluster cluster = connect();
                KafkaProducer<String, byte[]> stranger = cluster.clients().producer()) {
            send(cluster, "first");
            for (byte[] value :
                    Arrays.asList(("password=" + secret).getBytes(UTF_8), new byte[] {0, 0, 0, 99, 99, 1}, null)) {
                Cluster.resultOf(
                        stranger.send(new ProducerRecord<>(cluster.name(Topic.TRIAGE_DECISIONS), "key", value)));
            }
            send(cluster, "poison password=" + secret);
            send(cluster, "last");

            run(
                    cluster,
                    new Relay(streams, step),
                    () -> read(cluster, Topic.PLANS).size() == 2);

            assertThat(read(cluster, Topic.PLANS)).map(WorkersTest::nameOf).containsExactly("first", "last");
            List<SpecificRecord> letters = read(cluster, Topic.DEAD_LETTERS);
            assertThat(letters)
                    .map(letter -> ((DeadLettered) letter).getReason())
                    .satisfiesExactly(
                            reason -> assertThat(reason).contains("wire format"),
                            reason -> assertThat(reason).contains("schema has the id"),
                            reason -> assertThat(reason).contains("cannot digest poison"));
            assertThat(letters.toString())
                    .contains("relay", prefix + "triage.decisions/0@1")
                    .doesNotContain(secret);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void shouldEmitEachOnceAndInOrderThroughAFaultOfTheWorker(boolean streams) {
        List<String> names = IntStream.range(0, 40).mapToObj(String::valueOf).toList();
        AtomicBoolean failed = new AtomicBoolean();
        Step uneven = (event, stamper) -> {
            int number = Integer.parseInt(nameOf(event));
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(number % 4 == 0 ? 30 : 0));
            if (number == 25 && !failed.getAndSet(true)) {
                throw new UncheckedIOException(new IOException("the disk hiccups"));
            }
            return List.of(event);
        };
        try (Cluster cluster = connect()) {
            names.forEach(name -> send(cluster, name));

            run(
                    cluster,
                    new Relay(streams, uneven),
                    () -> read(cluster, Topic.PLANS).size() >= names.size());

            assertThat(failed).isTrue();
            assertThat(read(cluster, Topic.PLANS)).map(WorkersTest::nameOf).isEqualTo(names);
            assertThat(read(cluster, Topic.DEAD_LETTERS)).isEmpty();
        }
    }

    @Test
    void shouldRefuseATopicThatWouldExpire() {
        try (Admin admin = Admin.create(kafka.clientProperties())) {
            Cluster.resultOf(admin.createTopics(List.of(new NewTopic(prefix + "tickets", 1, (short) 1)))
                    .all());
        }

        assertThatThrownBy(this::connect)
                .isInstanceOf(BuglineException.class)
                .hasMessageContaining("tickets would delete old events");
    }

    @Test
    void shouldRefuseATopicThatHasGrown() {
        connect().close();
        try (Admin admin = Admin.create(kafka.clientProperties())) {
            Cluster.resultOf(admin.createPartitions(Map.of(prefix + "plans", NewPartitions.increaseTo(2)))
                    .all());
        }

        await().atMost(PATIENCE)
                .untilAsserted(() -> assertThatThrownBy(() -> connect().close())
                        .hasMessageContaining("plans has 2 partitions but was created with 1"));
    }
}
