package dev.bugline.platform.stage;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.bugline.platform.domain.Ids;
import dev.bugline.platform.domain.Provenance;
import dev.bugline.platform.domain.scrub.Scrubber;
import dev.bugline.platform.kafka.Cluster;
import dev.bugline.platform.kafka.Loop;
import dev.bugline.platform.kafka.Roster;
import dev.bugline.platform.settings.ScrubSettings;
import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.settings.Workspace;
import dev.bugline.platform.store.AtomicFiles;
import dev.bugline.platform.store.FolderLock;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The workers of one process: gives each a name, a folder and a heartbeat, and stops them together. */
public final class Crew implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Crew.class);

    private record Member(Worker worker, Pulse pulse, FolderLock slot) {}

    private final Workspace workspace;
    private final Settings settings;
    private final Cluster cluster;
    private final Roster roster;
    private final boolean temporary;
    private final List<Member> members = new CopyOnWriteArrayList<>();
    private final Loop heartbeats;

    /** A temporary crew lives only as long as one command, so no other process relies on it. */
    public Crew(Workspace workspace, Settings settings, Cluster cluster, Roster roster, boolean temporary) {
        this.workspace = workspace;
        this.settings = settings;
        this.cluster = cluster;
        this.roster = roster;
        this.temporary = temporary;
        this.heartbeats = Loop.start(
                "heartbeats",
                running -> members.forEach(member -> member.pulse().beat()),
                failure -> {});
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
            members.add(new Member(stage.start(context), pulse, slot));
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

    @Override
    public void close() {
        List<Thread> closers =
                members.stream().map(member -> new Thread(() -> stop(member))).toList();
        closers.forEach(Thread::start);
        closers.forEach(Uninterruptibles::joinUninterruptibly);
        heartbeats.close();
    }

    private static void stop(Member member) {
        try {
            member.worker().close();
            member.pulse().stopped();
        } finally {
            member.slot().close();
        }
    }
}
