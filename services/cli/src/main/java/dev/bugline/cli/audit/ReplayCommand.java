package dev.bugline.cli.audit;

import dev.bugline.audit.replay.Replay;
import dev.bugline.cli.runtime.Environment;
import dev.bugline.cli.runtime.ExitStatus;
import dev.bugline.cli.runtime.Pipeline;
import dev.bugline.cli.runtime.Scratch;
import dev.bugline.cli.runtime.SettingsOptions;
import dev.bugline.cli.runtime.Stages;
import dev.bugline.cli.runtime.Terminal;
import dev.bugline.platform.domain.Words;
import dev.bugline.platform.stage.TransformingStage;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Checks that the log's decisions follow from its inputs. */
@Command(
        name = "replay",
        description = {
            "Run duplicate-check, planning and formatting again on the recorded inputs, and report each difference.",
            "It touches neither Jira, a model, the drafts nor the topics. Exit status 1 means that a difference was found."
        })
public final class ReplayCommand implements Callable<Integer> {
    @Option(names = "--verify", required = true, description = "Compare with what the log holds.")
    boolean verify;

    @Mixin
    private SettingsOptions options;

    @Override
    public Integer call() {
        Environment environment = options.load();
        Terminal terminal = environment.terminal();
        boolean differs = false;
        try (Pipeline pipeline = Pipeline.look(environment);
                Scratch scratch = new Scratch()) {
            for (TransformingStage stage : Stages.replayable()) {
                Replay.Result result =
                        Replay.verify(pipeline.cluster(), stage, environment.settings(), scratch.folder(stage.name()));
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
                                        : ", and " + Words.count(result.underOtherRules(), "result")
                                                + " that other rules or settings made"));
                differs |= !result.differences().isEmpty();
            }
        }
        return differs ? ExitStatus.REJECTED : ExitStatus.DONE;
    }
}
