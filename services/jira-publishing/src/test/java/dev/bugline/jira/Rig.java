package dev.bugline.jira;

import static java.util.Objects.requireNonNullElse;
import static org.awaitility.Awaitility.await;

import com.google.common.collect.Streams;
import dev.bugline.events.Condition;
import dev.bugline.events.Filing;
import dev.bugline.events.Heartbeat;
import dev.bugline.events.IssueMirrored;
import dev.bugline.platform.domain.Events;
import dev.bugline.platform.domain.Filings;
import dev.bugline.platform.kafka.Cluster;
import dev.bugline.platform.kafka.Loop;
import dev.bugline.platform.kafka.Records;
import dev.bugline.platform.kafka.Roster;
import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.settings.Workspace;
import dev.bugline.platform.stage.Crew;
import dev.bugline.schemas.Topic;
import dev.bugline.simulator.JiraSimulator;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.awaitility.core.ConditionFactory;

/** The publishing stage on a log of its own, with the other stages played by the test. */
final class Rig implements AutoCloseable {
    private static final AtomicInteger LOGS = new AtomicInteger();

    private final Path folder;
    private final Map<String, Object> values;
    private final Cluster cluster;
    private final Roster roster;
    private final Loop reader;
    private final Queue<SpecificRecord> events = new ConcurrentLinkedQueue<>();
    private final Map<String, Filing> filings = new ConcurrentHashMap<>();
    private final Set<String> unread = ConcurrentHashMap.newKeySet();
    private final List<Crew> crews = new ArrayList<>();
    private Instant startedAt = Instant.now();

    Rig(JiraSimulator jira, Path parent, int partitions) {
        String name = "log" + LOGS.incrementAndGet();
        folder = parent.resolve(name);
        values = Samples.settingsFor(jira);
        values.putAll(Map.of("kafka.prefix", name + ".", "kafka.partitions", partitions, "data", folder.toString()));
        cluster = Cluster.connect(SharedBroker.clientProperties(), Samples.settings(values));
        roster = new Roster(cluster, Instant.now());
        reader = Loop.start(name, this::read, failure -> {});
    }

    static ConditionFactory soon() {
        return await().atMost(Duration.ofSeconds(60)).pollInterval(Duration.ofMillis(20));
    }

    /** For the next start. Null unsets. */
    Rig set(String name, Object value) {
        values.put(name, value);
        return this;
    }

    /** Starts one more worker. */
    Rig launch() {
        Settings settings = Samples.settings(values);
        startedAt = Instant.now();
        Crew crew = new Crew(new Workspace(folder, false, Map.of()), settings, cluster, roster, false);
        crews.add(crew);
        crew.start(new PublishingStage());
        return this;
    }

    Rig start() {
        return launch().awaitReady();
    }

    Rig stop() {
        crews.forEach(Crew::close);
        crews.clear();
        return this;
    }

    Rig restart() {
        return stop().start();
    }

    Rig send(SpecificRecord... inputs) {
        return send(List.of(inputs));
    }

    Rig send(List<? extends SpecificRecord> inputs) {
        inputs.forEach(event -> unread.add(Events.envelope(event).getId()));
        inputs.stream()
                .map(event -> cluster.send(Topic.TICKETS, event))
                .toList()
                .forEach(Cluster::resultOf);
        return this;
    }

    /** Sends, and waits until nothing is sendable. */
    Rig file(SpecificRecord... inputs) {
        return send(inputs).awaitRest();
    }

    Rig awaitRest() {
        soon().until(() -> unread.isEmpty() && filings.values().stream().noneMatch(Filings::sendable));
        return this;
    }

    Rig awaitReady() {
        awaitCondition(Condition.READY);
        return this;
    }

    String awaitBlocked() {
        return awaitCondition(Condition.BLOCKED).getDetail();
    }

    Heartbeat awaitCondition(Condition condition) {
        return soon().until(
                        this::latestBeat, beat -> beat.isPresent() && beat.get().getCondition() == condition)
                .orElseThrow();
    }

    Filing filing(String name) {
        return filings.getOrDefault(Samples.problem(name), Filings.empty(Samples.problem(name)));
    }

    String key(String name) {
        return filing(name).getFiled().getIssue().getKey();
    }

    /** Those on the topics of tickets, triage inputs and workers, so far. */
    <T> List<T> events(Class<T> type) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }

    boolean wasEverBlocked() {
        return events(Heartbeat.class).stream().anyMatch(beat -> beat.getCondition() == Condition.BLOCKED);
    }

    /** Waits until the last that the mirror said of this key passes the test. */
    IssueMirrored mirrored(String key, Predicate<IssueMirrored> test) {
        return soon().until(
                        () -> Streams.findLast(events(IssueMirrored.class).stream()
                                        .filter(event -> event.getKey().equals(key)))
                                .filter(test),
                        Optional::isPresent)
                .orElseThrow();
    }

    private Optional<Heartbeat> latestBeat() {
        return Streams.findLast(events(Heartbeat.class).stream())
                .filter(beat -> !beat.getStartedAt().isBefore(startedAt.minusMillis(1)));
    }

    private void read(BooleanSupplier running) {
        try (KafkaConsumer<String, byte[]> consumer = cluster.clients().consumer()) {
            consumer.assign(Stream.of(Topic.TICKETS, Topic.TRIAGE_INPUTS, Topic.WORKERS)
                    .flatMap(topic -> cluster.partitions(topic).stream())
                    .toList());
            while (running.getAsBoolean()) {
                for (ConsumerRecord<String, byte[]> record : consumer.poll(Duration.ofMillis(100))) {
                    SpecificRecord event = Records.readable(cluster, record).orElseThrow();
                    events.add(event);
                    if (cluster.topic(record.topic()) == Topic.TICKETS) {
                        filings.compute(
                                Events.problemId(event),
                                (id, filing) -> Filings.apply(requireNonNullElse(filing, Filings.empty(id)), event));
                        unread.remove(Events.envelope(event).getId());
                    }
                }
            }
        }
    }

    @Override
    public void close() {
        stop();
        reader.close();
        roster.close();
        cluster.close();
    }
}
