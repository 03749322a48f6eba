package dev.bugline.cli.operate;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.bugline.cli.runtime.Environment;
import dev.bugline.cli.runtime.ExitStatus;
import dev.bugline.cli.runtime.Pipeline;
import dev.bugline.cli.runtime.SettingsOptions;
import dev.bugline.cli.runtime.Stages;
import dev.bugline.events.Heartbeat;
import dev.bugline.events.Order;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The shutdown protocol. */
@Command(
        name = "down",
        description =
                "Stop every worker, from intake downstream, each once it has nothing in hand. What waits stays on the log.")
public final class DownCommand implements Callable<Integer> {
    @Option(names = "--wait", paramLabel = "TIME", description = "How long to keep asking. By default 5m.")
    private Duration wait = Duration.ofMinutes(5);

    @Mixin
    private SettingsOptions options;

    @Override
    public Integer call() {
        Environment environment = options.load();
        if (!Pipeline.reachable(environment)) {
            environment.terminal().note("Bugline is not running.");
            return ExitStatus.DONE;
        }
        try (Pipeline pipeline = Pipeline.look(environment)) {
            List<Heartbeat> workers = pipeline.workers().stream()
                    .filter(beat -> !beat.getTemporary())
                    .toList();
            Orders orders = new Orders(pipeline, wait);
            for (String stage : Stages.names()) {
                if (!orders.give(
                        Order.SHUTDOWN,
                        workers.stream()
                                .filter(beat -> beat.getStage().equals(stage))
                                .toList())) {
                    return ExitStatus.PENDING;
                }
            }
            if (workers.isEmpty()) {
                environment.terminal().note("No worker is running.");
            }
        }
        // The embedded broker goes last, and the data folder is free once it has.
        Instant deadline = Instant.now().plus(wait);
        while (environment.embedded()
                && Pipeline.folderInUse(environment)
                && Instant.now().isBefore(deadline)) {
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(50));
        }
        return ExitStatus.DONE;
    }
}
