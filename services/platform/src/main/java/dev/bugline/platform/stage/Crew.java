package dev.bugline.platform.stage;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.bugline.events.Order;
import dev.bugline.events.OrderSent;
import dev.bugline.events.SettingsRecorded;
import dev.bugline.platform.domain.Ids;
import dev.bugline.platform.domain.Provenance;
import dev.bugline.platform.domain.Words;
import dev.bugline.platform.domain.scrub.Scrubber;
import dev.bugline.platform.kafka.Cluster;
import dev.bugline.platform.kafka.Loop;
import dev.bugline.platform.kafka.Records;
import dev.bugline.platform.kafka.Roster;
import dev.bugline.platform.settings.ScrubSettings;
import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.settings.Workspace;
import dev.bugline.platform.store.AtomicFiles;
import dev.bugline.platform.store.FolderLock;
import dev.bugline.schemas.Topic;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.apache.avro.specific.SpecificRecord;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The workers of one process: gives each a name, a folder and a heartbeat, and stops them together. */
public final class Crew implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Crew.class);

    private static final Duration ORDER_PATIENCE = Duration.ofMillis(500);

    /** Within the 30 s after which container runtimes kill. Work that is cut off is done again at the next start. */
    private static final Duration STOP_PATIENCE = Duration.ofSeconds(20);

    private final Workspace workspace;
    private final Settings settings;
    private final Cluster cluster;
    private final Roster roster;
    private final boolean temporary;
    private final List<Member> members = new CopyOnWriteArrayList<>();
    private final Set<String> obeyed = new HashSet<>();
    private final List<Loop> loops = new ArrayList<>();

    /** A temporary crew lives only as long as one command, so it takes no orders and no other process relies on it. */
    public Crew(Workspace workspace, Settings settings, Cluster cluster, Roster roster, boolean temporary) {
        this.workspace = workspace;
        this.settings = settings;
        this.cluster = cluster;
        this.roster = roster;
        this.temporary = temporary;
        loops.add(Loop.start("heartbeats", running -> pulses().forEach(Pulse::beat), failure -> {}));
        if (!temporary) {
            Instant since = Instant.now().minus(Roster.SILENCE);
            loops.add(Loop.start(
                    "orders",
                    running -> Records.follow(cluster, Topic.CONTROL, since, running, this::obey, () -> {}),
                    failure -> {}));
        }
    }

    public void start(Stage stage) {
        FolderLock slot = freeSlot(stage);
        try {
            String name = workerName(stage, slot.folder());
            Stamps stamps = new Stamps(new Provenance(name, stage.rulesVersion(), settings.digest()));
            Scrubber scrubber = ScrubSettings.scrubber(settings);
            Pulse pulse = new Pulse(cluster, stamps, scrubber, stage.name(), temporary);
            StageContext context = new StageContext(
                    stage.name(), name, slot.folder(), workspace, settings, cluster, roster, scrubber, stamps, pulse);
            if (members.isEmpty()) {
                Cluster.resultOf(cluster.send(
                        Topic.SETTINGS, new SettingsRecorded(stamps.first().next(), settings.decisive())));
            }
            members.add(new Member(stage, context, slot));
            pulse.beat();
            LOG.info("{} started", name);
        } catch (RuntimeException e) {
            slot.close();
            throw e;
        }
    }

    /** Replicas on one machine take the first folder that no other holds. */
    private FolderLock freeSlot(Stage stage) {
        Path stores = cluster.stores(workspace.dataFolder(settings));
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> FolderLock.tryTake(stores.resolve(stage.name() + "-" + number)))
                .flatMap(Optional::stream)
                .findFirst()
                .orElseThrow();
    }

    /** Kept in the folder: under its old name a restarted worker ends its old transaction and takes its partitions at once. */
    private static String workerName(Stage stage, Path folder) {
        Path file = folder.resolve("worker-name");
        try {
            if (!Files.exists(file)) {
                String id = Ids.of("w", folder.toString(), Instant.now().toString(), String.valueOf(System.nanoTime()));
                AtomicFiles.write(file, stage.name() + id.substring(1, 8));
            }
            return Files.readString(file).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public List<Pulse> pulses() {
        return members.stream().map(Member::pulse).toList();
    }

    /** Whether every worker was told to shut down, and has. */
    public boolean dismissed() {
        return !members.isEmpty() && members.stream().allMatch(Member::stopped);
    }

    private void obey(SpecificRecord event) {
        OrderSent order = (OrderSent) event;
        String id = order.getEnvelope().getId();
        // The topic is read from the crew's start again after a failure.
        if (obeyed.add(id)) {
            members.stream().filter(member -> member.isMeantBy(order)).forEach(member -> {
                LOG.info(
                        "{} is asked by {} to {}",
                        order.getTo(),
                        order.getEnvelope().getActor(),
                        Words.lower(order.getOrder()));
                member.obey(order.getOrder(), ORDER_PATIENCE);
                member.pulse().answer(id);
            });
        }
    }

    /** A lasting crew stops in the order that it started, outermost first, each worker once its hands are empty. */
    @Override
    public void close() {
        if (temporary) {
            List<Thread> closers =
                    members.stream().map(member -> new Thread(member::stop)).toList();
            closers.forEach(Thread::start);
            closers.forEach(Uninterruptibles::joinUninterruptibly);
        } else {
            Instant deadline = Instant.now().plus(STOP_PATIENCE);
            for (Member member : members) {
                member.obey(Order.SHUTDOWN, Duration.between(Instant.now(), deadline));
                member.stop();
                LOG.info("{} stopped", member.pulse().now().getEnvelope().getWorker());
            }
        }
        loops.forEach(Loop::close);
        pulses().forEach(Pulse::beat);
    }
}
