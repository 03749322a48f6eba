package dev.bugline.cli.runtime;

import com.google.common.base.Suppliers;
import com.google.common.io.Closer;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.bugline.audit.Follower;
import dev.bugline.audit.History;
import dev.bugline.audit.ReadModel;
import dev.bugline.audit.domain.StageState;
import dev.bugline.events.Condition;
import dev.bugline.events.Heartbeat;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Connector;
import dev.bugline.platform.domain.Failures;
import dev.bugline.platform.kafka.Cluster;
import dev.bugline.platform.kafka.Records;
import dev.bugline.platform.kafka.Roster;
import dev.bugline.platform.settings.JiraTarget;
import dev.bugline.platform.settings.ScrubSettings;
import dev.bugline.platform.stage.Crew;
import dev.bugline.platform.stage.Pulse;
import dev.bugline.platform.stage.Stage;
import dev.bugline.platform.store.FolderLock;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A command's connection to the log, with the stages that it runs itself. Ctrl-C and SIGTERM close it in order. */
public final class Pipeline implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(15);
    private static final Duration CATCH_UP_PATIENCE = Duration.ofSeconds(60);

    private final Environment environment;
    private final Closer closer;
    private final Cluster cluster;
    private final Roster roster;
    private final boolean ownBroker;
    private final CountDownLatch stopped = new CountDownLatch(1);
    private final AtomicReference<String> readModelFailure = new AtomicReference<>("");
    private final Supplier<ReadModel> readModel = Suppliers.memoize(this::startReadModel);
    private volatile boolean stopping;
    private @Nullable Crew crew;
    private boolean hostsPublisher;

    private Pipeline(Environment environment, Closer closer, boolean lasting) throws IOException {
        this.environment = environment;
        this.closer = closer;
        Path data = environment.dataFolder();
        if (!Files.isDirectory(data)) {
            Files.createDirectories(
                    data, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        }
        Logs.start(data.resolve("logs"), ScrubSettings.scrubber(environment.settings()), lasting);
        Broker broker = Broker.open(environment, lasting);
        closer.register(broker::close);
        ownBroker = broker.own();
        cluster = Cluster.connect(broker.clientProperties(), environment.settings());
        closer.register(cluster::close);
        // On a broker that has just started, any earlier heartbeat is a dead worker's.
        roster = new Roster(cluster, ownBroker ? Instant.now() : Instant.now().minus(Roster.SILENCE));
        closer.register(roster::close);
    }

    /** Whether there may be workers to talk to: on a cluster, or in a running {@code bugline up}. */
    public static boolean reachable(Environment environment) {
        return !environment.embedded() || (Files.exists(Broker.clientFile(environment)) && folderInUse(environment));
    }

    public static boolean folderInUse(Environment environment) {
        return FolderLock.held(Broker.folder(environment));
    }

    /** For commands that only read, or leave their events for later. */
    public static Pipeline look(Environment environment) {
        return open(environment, false, pipeline -> {});
    }

    /** For commands that wait for results. It runs the stages itself, unless a lasting instance or service does. */
    public static Pipeline work(Environment environment) {
        return work(environment, Stages.forOneCommand(environment.settings()));
    }

    public static Pipeline work(Environment environment, List<Stage> stages) {
        if (!reachable(environment)) {
            WarmUp.start();
        }
        return open(environment, false, pipeline -> {
            if (pipeline.ownBroker || pipeline.workers().stream().allMatch(Heartbeat::getTemporary)) {
                pipeline.host(stages, true);
            }
        });
    }

    /** For {@code up} and {@code run}. */
    public static Pipeline serve(Environment environment, List<Stage> stages) {
        return open(environment, true, pipeline -> pipeline.host(stages, false));
    }

    private static Pipeline open(Environment environment, boolean lasting, Consumer<Pipeline> start) {
        Closer closer = Closer.create();
        try {
            Pipeline pipeline = new Pipeline(environment, closer, lasting);
            Runtime.getRuntime().addShutdownHook(new Thread(pipeline::close, "shutdown"));
            start.accept(pipeline);
            return pipeline;
        } catch (IOException e) {
            close(closer);
            throw new BuglineException(
                    "The data folder %s cannot be used: %s".formatted(environment.dataFolder(), Failures.describe(e)),
                    e);
        } catch (RuntimeException e) {
            close(closer);
            throw e;
        }
    }

    private void host(List<Stage> stages, boolean temporary) {
        crew = new Crew(environment.workspace(), environment.settings(), cluster, roster, temporary);
        closeWith(crew::close);
        stages.forEach(crew::start);
        hostsPublisher = stages.stream().anyMatch(stage -> stage.name().equals(Connector.STAGE));
    }

    private ReadModel startReadModel() {
        Path folder = readModelFolder();
        ReadModel model = new ReadModel(folder);
        Follower follower =
                new Follower(cluster, folder, failure -> readModelFailure.set(": " + Failures.describe(failure)));
        closeWith(follower::close);
        return model;
    }

    public Environment environment() {
        return environment;
    }

    /** The folder for local state that belongs to this log. */
    public Path stores() {
        return cluster.stores(environment.dataFolder());
    }

    public Cluster cluster() {
        return cluster;
    }

    /** Whether this process runs the stages, which then stop with it. */
    public boolean hosting() {
        return crew != null;
    }

    /** It may trail the log. */
    public ReadModel readModel() {
        return readModel.get();
    }

    /** The caller closes it. It is as current as the read model. */
    public History history() {
        return new History(readModelFolder());
    }

    private Path readModelFolder() {
        return stores().resolve("read-model");
    }

    /** Holds everything that was on the log at the call. */
    public ReadModel currentReadModel() {
        ReadModel model = readModel();
        BooleanSupplier caughtUp = model.catchingUp(cluster);
        while (true) {
            long before = model.activity(cluster);
            if (await(caughtUp, CATCH_UP_PATIENCE)) {
                return model;
            }
            if (model.activity(cluster) == before) {
                throw new IllegalStateException(
                        "The read model has stopped following the log" + readModelFailure.get());
            }
        }
    }

    public Roster roster() {
        return roster;
    }

    /** Those of this process's workers. */
    List<Pulse> pulses() {
        return crew == null ? List.of() : crew.pulses();
    }

    public List<StageState> stageStates() {
        List<Heartbeat> workers = workers();
        return Stages.all().stream()
                .map(stage -> new StageState(
                        stage.name(),
                        Records.unread(cluster, stage.input(), stage.name()),
                        workers.stream()
                                .filter(beat -> beat.getStage().equals(stage.name()))
                                .toList()))
                .toList();
    }

    public List<Heartbeat> workers() {
        roster.awaitCaughtUp();
        return roster.alive();
    }

    public List<Heartbeat> publishers() {
        roster.awaitCaughtUp();
        return roster.alive(Connector.STAGE);
    }

    /** As the running publishers have it, since they do the filing; else by this command's settings. */
    public boolean jiraConfigured() {
        List<Heartbeat> publishers = hostsPublisher ? List.of() : publishers();
        return publishers.isEmpty()
                ? JiraTarget.configured(environment.settings())
                : publishers.stream().anyMatch(beat -> beat.getCondition() != Condition.OFF);
    }

    /** Polls until the condition holds or the time is up, and says which. */
    public boolean await(BooleanSupplier condition, Duration limit) {
        Instant deadline = Instant.now().plus(limit);
        while (!condition.getAsBoolean()) {
            if (stopping) {
                // A signal is ending the process; whatever this thread found now would be an artefact of that.
                awaitStop();
                throw new BuglineException("Stopped. Nothing is lost: run the command again to finish.");
            }
            if (Instant.now().isAfter(deadline)) {
                return false;
            }
            Uninterruptibles.sleepUninterruptibly(POLL);
        }
        return true;
    }

    /** Closed before everything that was opened earlier. */
    public synchronized void closeWith(Runnable release) {
        closer.register(release::run);
    }

    /** Until a signal has closed the pipeline, or `bugline down` has dismissed every worker. */
    public void awaitStop() {
        boolean dismissed = false;
        // One more wait after the dismissal, so that the last answer is read before an embedded broker goes.
        while (!Uninterruptibles.awaitUninterruptibly(stopped, Duration.ofSeconds(1)) && (stopping || !dismissed)) {
            dismissed = crew != null && crew.dismissed();
        }
    }

    @Override
    public synchronized void close() {
        stopping = true;
        environment.terminal().flush();
        try {
            close(closer);
        } finally {
            stopped.countDown();
        }
    }

    private static void close(Closer closer) {
        try {
            closer.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
