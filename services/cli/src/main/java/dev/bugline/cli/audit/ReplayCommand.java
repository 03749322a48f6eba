package dev.bugline.cli.audit;

import dev.bugline.audit.replay.OfflineChain;
import dev.bugline.audit.replay.Replay;
import dev.bugline.audit.replay.WhatIf;
import dev.bugline.cli.runtime.Environment;
import dev.bugline.cli.runtime.ExitStatus;
import dev.bugline.cli.runtime.Pipeline;
import dev.bugline.cli.runtime.Scratch;
import dev.bugline.cli.runtime.SettingsOptions;
import dev.bugline.cli.runtime.Stages;
import dev.bugline.cli.runtime.Terminal;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Words;
import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.stage.TransformingStage;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs the log's history again. */
@Command(
        name = "replay",
        description = {
            "Run duplicate-check, planning and formatting again on the recorded inputs.",
            "It touches neither Jira, a model, the drafts nor the topics."
        })
public final class ReplayCommand implements Callable<Integer> {
    @Option(
            names = "--verify",
            description = "Report each difference from what the log holds. Exit status 1 means that there is one.")
    private boolean verify;

    @Option(
            names = "--with",
            paramLabel = "FILE",
            description = "Show which merges and tickets the settings in this file would change.")
    private @Nullable Path trial;

    @Mixin
    private SettingsOptions options;

    @Override
    public Integer call() {
        if (verify == (trial != null)) {
            throw new BuglineException("Give either --verify or --with FILE.");
        }
        Environment environment = options.load();
        Settings other = trial == null ? null : environment.settings().overriddenBy(trial);
        try (Pipeline pipeline = Pipeline.look(environment);
                Scratch scratch = new Scratch()) {
            return other == null ? verify(pipeline, scratch) : tryOut(pipeline, other, scratch);
        }
    }

    private static int verify(Pipeline pipeline, Scratch scratch) {
        Terminal terminal = pipeline.environment().terminal();
        boolean differs = false;
        for (TransformingStage stage : Stages.replayable()) {
            Replay.Result result = Replay.verify(
                    pipeline.cluster(), stage, pipeline.environment().settings(), scratch.folder(stage.name()));
            result.differences()
                    .forEach(difference -> terminal.print(
                            "%s, on %s: %s".formatted(stage.name(), difference.place(), difference.what())));
            terminal.print("%s: %s replayed, %s%s"
                    .formatted(
                            stage.name(),
                            Words.count(result.inputs(), "input"),
                            Words.count(result.differences().size(), "difference"),
                            result.underOtherRules() == 0
                                    ? ""
                                    : "; " + Words.count(result.underOtherRules(), "result")
                                            + " made under another version of the rules would change"));
            terminal.flush();
            differs |= !result.differences().isEmpty();
        }
        return differs ? ExitStatus.REJECTED : ExitStatus.DONE;
    }

    private static int tryOut(Pipeline pipeline, Settings settings, Scratch scratch) {
        Terminal terminal = pipeline.environment().terminal();
        AtomicLong changes = new AtomicLong();
        try (OfflineChain present = new OfflineChain(
                        Stages.replayable(), pipeline.environment().settings(), scratch::folder);
                OfflineChain other =
                        new OfflineChain(Stages.replayable(), settings, name -> scratch.folder("other-" + name))) {
            long reports = WhatIf.compare(pipeline.cluster(), present, other, change -> {
                changes.incrementAndGet();
                terminal.print(change);
            });
            terminal.note(String.format(
                    Locale.ROOT, "%,d of %s would change.", changes.get(), Words.count(reports, "report")));
        }
        return ExitStatus.DONE;
    }
}
