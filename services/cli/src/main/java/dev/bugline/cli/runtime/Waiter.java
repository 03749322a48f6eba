package dev.bugline.cli.runtime;

import dev.bugline.audit.ReadModel;
import dev.bugline.events.Condition;
import dev.bugline.events.Heartbeat;
import dev.bugline.jira.worker.Destinations;
import dev.bugline.platform.domain.Connector;
import dev.bugline.platform.kafka.Records;
import dev.bugline.platform.settings.JiraTarget;
import dev.bugline.platform.stage.Stage;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Waits for work in the pipeline to end, shows progress, and gives up when nothing moves. */
public final class Waiter {
    private static final Duration MARGIN = Duration.ofMinutes(1);

    /** A stage that says for this long that it cannot work is not waited for. */
    private static final Duration BLOCKED_PATIENCE = Duration.ofSeconds(8);

    private final Pipeline pipeline;
    private final @Nullable Instant deadline;
    private final Duration patience;
    private long activity = -1;
    private Instant movedAt = Instant.now();

    /** With no limit it waits until the settle time and a minute pass without progress. */
    public Waiter(Pipeline pipeline, @Nullable Duration limit) {
        this.pipeline = pipeline;
        this.deadline = limit == null ? null : Instant.now().plus(limit);
        this.patience = pipeline.environment().settings().get(JiraTarget.SETTLE).plus(MARGIN);
    }

    /** So that duplicate-check knows the project's issues before it sees a report. A Jira that is down is not waited for. Fails when running publishers file elsewhere than this command's settings say. */
    public void awaitFirstSync() {
        if (!pipeline.jiraConfigured()) {
            return;
        }
        BooleanSupplier synced = () -> {
            List<Heartbeat> publishers = pipeline.publishers();
            return publishers.isEmpty()
                    ? !pipeline.hosting()
                    : publishers.stream().noneMatch(beat -> beat.getCondition() == Condition.STARTING);
        };
        BooleanSupplier over = () ->
                synced.getAsBoolean() || (deadline != null && Instant.now().isAfter(deadline));
        if (!pipeline.await(over, Duration.ofSeconds(10))) {
            pipeline.environment().terminal().note("Reading the project's issues from Jira…");
            pipeline.await(over, Duration.ofDays(1));
        }
        if (!pipeline.hosting()) {
            Destinations.refuseAnother(
                    pipeline.cluster(), pipeline.environment().settings());
        }
    }

    /** Why tickets cannot reach Jira now. */
    public Optional<String> outage() {
        return Connector.outage(pipeline.publishers());
    }

    /** Waits until each of the items is settled, in order. Returns false if it gave up. */
    public <T> boolean awaitEach(List<T> items, String noun, BiPredicate<T, Boolean> settledWhenJiraDown) {
        AtomicInteger done = new AtomicInteger();
        try (Progress progress = new Progress(pipeline.environment().terminal(), noun, items.size())) {
            return until(() -> {
                boolean jiraDown = outage().isPresent();
                while (done.get() < items.size() && settledWhenJiraDown.test(items.get(done.get()), jiraDown)) {
                    done.incrementAndGet();
                    movedAt = Instant.now();
                }
                progress.show(done.get());
                return done.get() == items.size();
            });
        }
    }

    /** Waits until each stage of a command's own has taken all of its input, from the first to the last. */
    public boolean awaitStages() {
        return !pipeline.hosting()
                || Stages.chain().stream()
                        .allMatch(stage ->
                                until(() -> Records.unread(pipeline.cluster(), stage.input(), stage.name()) == 0));
    }

    /** Stages that stop with this command first send all that Jira will take, and bring the drafts folder up to date. */
    public boolean awaitRest() {
        if (!pipeline.hosting()) {
            return true;
        }
        ReadModel model = pipeline.currentReadModel();
        AtomicReference<String> examined = new AtomicReference<>("");
        return until(() -> {
            boolean jiraDown = outage().isPresent();
            String state = model.activity(pipeline.cluster()) + "/" + jiraDown;
            return !state.equals(examined.getAndSet(state)) && model.atRest(pipeline.cluster(), jiraDown);
        });
    }

    /** What holds the work up, for a pending item. */
    public String obstacle() {
        return blockedStage()
                .or(this::pausedStage)
                .or(this::missingStage)
                .or(this::outage)
                .orElse("The wait ran out. Run the command again to finish.");
    }

    private Optional<String> blockedStage() {
        return pipeline.workers().stream()
                .filter(beat -> beat.getCondition() == Condition.BLOCKED
                        && !beat.getStage().equals(Connector.STAGE))
                .map(beat -> beat.getStage() + " is blocked: " + beat.getDetail())
                .findFirst();
    }

    private Optional<String> pausedStage() {
        return pipeline.workers().stream()
                .filter(beat -> beat.getCondition() == Condition.PAUSED)
                .map(beat -> beat.getEnvelope().getWorker() + " is paused.")
                .findFirst();
    }

    private Optional<String> missingStage() {
        Set<String> running = pipeline.workers().stream()
                .filter(beat -> beat.getCondition() != Condition.DRAINED)
                .map(Heartbeat::getStage)
                .collect(Collectors.toSet());
        return Stages.forOneCommand(pipeline.environment().settings()).stream()
                .map(Stage::name)
                .filter(name -> !running.contains(name))
                .map(name -> "No worker is running " + name + ".")
                .findFirst();
    }

    private boolean until(BooleanSupplier condition) {
        while (!pipeline.await(condition, Duration.ofMillis(200))) {
            // On a shared cluster other people's reports would pass for progress.
            long now = pipeline.hosting() ? pipeline.readModel().activity(pipeline.cluster()) : 0;
            if (now != activity) {
                activity = now;
                movedAt = Instant.now();
            }
            Instant limit = deadline != null
                    ? deadline
                    : movedAt.plus(blockedStage().isPresent() ? BLOCKED_PATIENCE : patience);
            if (Instant.now().isAfter(limit)) {
                return false;
            }
        }
        return true;
    }
}
