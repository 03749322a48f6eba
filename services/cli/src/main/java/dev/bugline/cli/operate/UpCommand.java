package dev.bugline.cli.operate;

import dev.bugline.cli.file.WatchedFolder;
import dev.bugline.cli.runtime.Environment;
import dev.bugline.cli.runtime.ExitStatus;
import dev.bugline.cli.runtime.Pipeline;
import dev.bugline.cli.runtime.RepositoryOptions;
import dev.bugline.cli.runtime.Service;
import dev.bugline.cli.runtime.SettingsOptions;
import dev.bugline.cli.runtime.Stages;
import dev.bugline.console.ConsoleStage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs everything until it is stopped. */
@Command(name = "up", description = "Run every stage and the HTTP API until stopped. Other commands join it.")
public final class UpCommand implements Callable<Integer> {
    @Option(names = "--port", paramLabel = "N", description = "The API's port; 0 takes a free one. By default 8417.")
    private @Nullable Integer port;

    @Option(
            names = "--watch",
            paramLabel = "DIR",
            description = "File what lands in this folder, and what is already there. May be repeated.")
    private List<Path> watched = new ArrayList<>();

    @Mixin
    private RepositoryOptions repository;

    @Mixin
    private SettingsOptions options;

    @Override
    public Integer call() {
        Environment environment = options.load(repository.folder());
        String analysed = repository.resolve(environment);
        watched.forEach(WatchedFolder::prepare);
        ConsoleStage console = new ConsoleStage();
        try (Service service = new Service(environment, Stages.all(), console)) {
            Pipeline pipeline = service.pipeline();
            service.listen(port, analysed);
            for (Path folder : watched) {
                WatchedFolder.start(pipeline, console, folder, analysed);
                environment.terminal().print("Watching " + folder);
            }
            environment
                    .terminal()
                    .note(
                            pipeline.jiraConfigured()
                                    ? "Ctrl-C stops it."
                                    : "No Jira is configured, so tickets are kept as drafts. Ctrl-C stops it.");
            pipeline.awaitStop();
        }
        return ExitStatus.DONE;
    }
}
