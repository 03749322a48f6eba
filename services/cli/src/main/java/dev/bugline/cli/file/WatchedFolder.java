package dev.bugline.cli.file;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.bugline.cli.runtime.Environment;
import dev.bugline.cli.runtime.Pipeline;
import dev.bugline.cli.runtime.Terminal;
import dev.bugline.console.ConsoleStage;
import dev.bugline.events.Channel;
import dev.bugline.intake.domain.Item;
import dev.bugline.intake.submit.FolderWatch;
import dev.bugline.intake.submit.Sender;
import dev.bugline.intake.submit.Submission;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Failures;
import dev.bugline.platform.domain.Words;
import dev.bugline.platform.kafka.Loop;
import dev.bugline.platform.settings.Workspace;
import dev.bugline.platform.stage.Stamps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Submits the files that land in a folder. */
public final class WatchedFolder {
    private static final Logger LOG = LoggerFactory.getLogger(WatchedFolder.class);
    private static final Duration QUIET = Duration.ofSeconds(2);
    private static final Duration INTERVAL = Duration.ofMillis(400);

    private WatchedFolder() {}

    /** Creates the folder, so that a wrong path fails before anything starts. */
    public static void prepare(Path folder) {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new BuglineException(
                    "--watch %s is not a folder that can be used: %s".formatted(folder, Failures.describe(e)), e);
        }
    }

    public static void start(Pipeline pipeline, ConsoleStage console, Path folder, @Nullable String repository) {
        Environment environment = pipeline.environment();
        Inputs inputs = new Inputs(environment);
        Stamps stamps = environment.stamps();
        Set<Path> ownFiles = Set.of(inputs.draftsFolder(), Workspace.real(environment.dataFolder()));
        Consumer<List<Path>> submit = files -> {
            Sender sender = new Sender(Channel.WATCH, environment.actor(), repository, !pipeline.jiraConfigured());
            Submission submission = new Submission(pipeline.cluster(), stamps, sender);
            inputs.read(files.stream().map(Terminal::shorten).toList(), read -> {
                submission.add(read.item(), read.fileId());
                if (read.item() instanceof Item.Refused refused) {
                    LOG.warn("Rejected {}: {}", refused.source(), refused.reason());
                }
            });
            submission.awaitAcknowledged();
            LOG.info("Submitted {} from {}", Words.count(files.size(), "file"), folder);
        };
        Loop loop = Loop.start(
                "watch",
                running -> {
                    try (FolderWatch watch = new FolderWatch(
                            folder, ownFiles, QUIET, environment.dataFolder().resolve("watched.db"))) {
                        while (running.getAsBoolean()) {
                            console.admit(() -> watch.scan(Instant.now(), submit));
                            Uninterruptibles.sleepUninterruptibly(INTERVAL);
                        }
                    }
                },
                failure -> {});
        pipeline.closeWith(loop::close);
    }
}
