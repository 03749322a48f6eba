package dev.bugline.cli.operate;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.bugline.audit.domain.StageState;
import dev.bugline.cli.runtime.Environment;
import dev.bugline.cli.runtime.ExitStatus;
import dev.bugline.cli.runtime.Pipeline;
import dev.bugline.cli.runtime.SettingsOptions;
import dev.bugline.cli.runtime.Stages;
import dev.bugline.cli.runtime.Terminal;
import dev.bugline.events.Envelope;
import dev.bugline.events.Heartbeat;
import dev.bugline.events.Order;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Words;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The roster, and messages to its members. */
@Command(name = "workers", description = "Show the workers, name a stalled stage, and pause, resume or drain a worker.")
public final class WorkersCommand implements Callable<Integer> {
    private static final String ROW = "%-26s %-18s %-9s %-15s %-11s %s";

    @Option(names = "--json", description = "Print one line of JSON for each worker.")
    private boolean json;

    @Mixin
    private SettingsOptions options;

    /** Whom a message is for. */
    static final class Addressees {
        @Parameters(
                paramLabel = "NAME",
                arity = "0..1",
                description = "A worker's name, as `bugline workers` shows it.")
        private @Nullable String name;

        @Option(names = "--all", description = "Every worker.")
        private boolean all;

        @Option(names = "--wait", paramLabel = "TIME", description = "How long to keep asking. By default 5m.")
        private Duration wait = Duration.ofMinutes(5);

        @Mixin
        private SettingsOptions given;

        int send(Order order) {
            if (all == (name != null)) {
                throw new BuglineException("Name one worker, or give --all.");
            }
            Environment environment = given.load();
            if (!Pipeline.reachable(environment)) {
                throw new BuglineException("Bugline is not running.");
            }
            try (Pipeline pipeline = Pipeline.look(environment)) {
                List<Heartbeat> workers = pipeline.workers().stream()
                        .filter(beat -> !beat.getTemporary())
                        .toList();
                List<Heartbeat> meant = workers.stream()
                        .filter(beat -> all || beat.getEnvelope().getWorker().equals(name))
                        .toList();
                if (meant.isEmpty()) {
                    throw new BuglineException(
                            workers.isEmpty()
                                    ? "No worker is running."
                                    : workers.stream()
                                            .map(beat -> beat.getEnvelope().getWorker())
                                            .collect(Collectors.joining(
                                                    ", ", "No worker is named '" + name + "'. The names are: ", ".")));
                }
                return new Orders(pipeline, wait).give(order, meant) ? ExitStatus.DONE : ExitStatus.PENDING;
            }
        }
    }

    @Override
    public Integer call() {
        Environment environment = options.load();
        Terminal terminal = environment.terminal();
        if (!Pipeline.reachable(environment)) {
            terminal.note("Bugline is not running.");
            return ExitStatus.DONE;
        }
        try (Pipeline pipeline = Pipeline.look(environment)) {
            List<Heartbeat> workers = pipeline.workers().stream()
                    .sorted(Comparator.comparing(beat -> Stages.names().indexOf(beat.getStage())))
                    .toList();
            if (!json) {
                terminal.print(ROW.formatted("NAME", "STAGE", "STATE", "VERSION", "SETTINGS", "")
                        .stripTrailing());
            }
            workers.forEach(beat -> show(beat, terminal));
            pipeline.stageStates().forEach(stage -> stage.stall(Instant.now()).ifPresent(terminal::note));
            StageState.outliers(workers).forEach(terminal::note);
        }
        return ExitStatus.DONE;
    }

    @Command(
            name = "pause",
            description = "Have a worker finish what it has in hand and take nothing new. It keeps its partitions.")
    int pause(@Mixin Addressees addressees) {
        return addressees.send(Order.PAUSE);
    }

    @Command(
            name = "drain",
            description = "Have a worker finish what it has in hand and hand its partitions to the others.")
    int drain(@Mixin Addressees addressees) {
        return addressees.send(Order.DRAIN);
    }

    @Command(name = "resume", description = "Have a paused or drained worker work again.")
    int resume(@Mixin Addressees addressees) {
        return addressees.send(Order.RESUME);
    }

    private void show(Heartbeat beat, Terminal terminal) {
        Envelope envelope = beat.getEnvelope();
        String state = Words.lower(beat.getCondition());
        if (json) {
            terminal.out()
                    .println(JsonNodeFactory.instance
                            .objectNode()
                            .put("name", envelope.getWorker())
                            .put("stage", beat.getStage())
                            .put("state", state)
                            .put("version", beat.getVersion())
                            .put("settings", envelope.getSettings())
                            .put("started", beat.getStartedAt().toString())
                            .put("in_hand", beat.getInHand())
                            .put("detail", beat.getDetail()));
        } else {
            String note =
                    requireNonNullElse(beat.getDetail(), beat.getInHand() == null ? "" : beat.getInHand() + " in hand");
            terminal.print(ROW.formatted(
                            envelope.getWorker(),
                            beat.getStage(),
                            state,
                            beat.getVersion(),
                            envelope.getSettings(),
                            note)
                    .stripTrailing());
        }
    }
}
