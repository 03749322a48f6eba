package dev.bugline.cli.eval;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.bugline.analysis.AnalysisStage;
import dev.bugline.analysis.store.Codebases;
import dev.bugline.cli.runtime.Environment;
import dev.bugline.cli.runtime.ExitStatus;
import dev.bugline.cli.runtime.Progress;
import dev.bugline.cli.runtime.SettingsOptions;
import dev.bugline.events.Analysis;
import dev.bugline.events.Channel;
import dev.bugline.events.Origin;
import dev.bugline.events.ReportAnalysed;
import dev.bugline.events.ReportReceived;
import dev.bugline.intake.Intake;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Failures;
import dev.bugline.platform.domain.Step;
import dev.bugline.platform.settings.ScrubSettings;
import dev.bugline.platform.stage.Stamps;
import dev.bugline.platform.store.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs fixed bugs through intake and codebase-analysis. Nothing is sent. */
@Command(
        name = "locate",
        description = "Measure the suspects against real fixes, or fit the ranking's weights to them.")
final class LocateCommand implements Callable<Integer> {
    /** What is done with one bug. */
    private interface Work {
        void run(FixedBug bug) throws IOException;
    }

    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "JSON Lines: id, repo (owner/name), commit (before the fix), title, body, and the files that"
                    + " the fix changed.")
    private List<Path> files = List.of();

    @Option(
            names = "--repos",
            paramLabel = "DIR",
            required = true,
            description = "Holds each repository as owner/name.")
    private Path repositories = Path.of("");

    @Option(names = "--predictions", paramLabel = "OUT", description = "Write each case's suspects here.")
    private @Nullable Path predictions;

    @Option(
            names = "--fit",
            paramLabel = "OUT",
            description = "Write fitted weights here, and measure each repository with weights fitted on the others.")
    private @Nullable Path weights;

    @Option(names = "--index", paramLabel = "DIR", description = "Keep the indexes here for the next run.")
    private @Nullable Path index;

    @Mixin
    private SettingsOptions given;

    private boolean failed;

    @Override
    public Integer call() throws IOException {
        Environment environment = given.load();
        if (!Files.isDirectory(repositories)) {
            throw new BuglineException(repositories + ": no such folder");
        }
        for (Path out : new Path[] {predictions, weights}) {
            if (out != null
                    && !Files.isDirectory(out.toAbsolutePath().resolve("..").normalize())) {
                throw new BuglineException(out + ": its folder does not exist");
            }
        }
        Intake intake = new Intake(environment.settings());
        List<FixedBug> bugs = files.stream()
                .flatMap(file -> FixedBug.read(file, intake).stream())
                .toList();
        LocateScores scores = new LocateScores();
        Path scratch = index == null ? Files.createTempDirectory("bugline-eval") : index;
        try {
            if (weights == null) {
                measure(environment, bugs, scratch, scores);
            } else {
                fit(environment, bugs, scratch, scores, weights);
            }
        } finally {
            if (index == null) {
                MoreFiles.deleteRecursively(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
            }
        }
        scores.lines().forEach(environment.terminal()::print);
        if (predictions != null) {
            AtomicFiles.write(predictions.toAbsolutePath(), scores.predictions());
        }
        return failed ? ExitStatus.REJECTED : ExitStatus.DONE;
    }

    private void measure(Environment environment, List<FixedBug> bugs, Path scratch, LocateScores scores) {
        Stamps stamps = environment.stamps();
        Map<FixedBug, Analysis> found = new HashMap<>();
        try (Step step = new AnalysisStage().offline(environment.settings(), scratch)) {
            each(environment, bugs, bug -> {
                ReportReceived event = ReportReceived.newBuilder()
                        .setEnvelope(stamps.first().next())
                        .setOrigin(Origin.newBuilder()
                                .setChannel(Channel.FILE)
                                .setSource(bug.item().source())
                                .setRepository(folder(bug))
                                .setDraftOnly(true)
                                .build())
                        .setReport(bug.report())
                        .build();
                Analysis analysis = ((ReportAnalysed) step.apply(event, stamps.after(event.getEnvelope()))
                                .get(0))
                        .getAnalysis();
                if (analysis.getFailure() != null) {
                    throw new BuglineException(analysis.getFailure());
                }
                found.put(bug, analysis);
            });
        }
        bugs.forEach(bug ->
                scores.add(bug, found.getOrDefault(bug, Analysis.newBuilder().build())));
    }

    private void fit(Environment environment, List<FixedBug> bugs, Path scratch, LocateScores scores, Path out) {
        LocateFitting fitting = new LocateFitting(bugs);
        try (Codebases codebases = new Codebases(Map.of(), ScrubSettings.scrubber(environment.settings()), scratch)) {
            each(
                    environment,
                    bugs,
                    bug -> fitting.learn(
                            bug, codebases.at(folder(bug), bug.commit()).index()));
        }
        AtomicFiles.write(out.toAbsolutePath(), fitting.model().format());
        bugs.forEach(bug -> scores.add(bug, fitting.leftOut(bug)));
        environment
                .terminal()
                .print("Wrote %s. The figures are with each repository left out of the fit.".formatted(out));
        environment.terminal().print(fitting.strangers());
    }

    /** One repository after another, as its commits share most of an index. A bug that fails counts as a miss. */
    private void each(Environment environment, List<FixedBug> bugs, Work work) {
        try (Progress progress = new Progress(environment.terminal(), "case", bugs.size())) {
            int done = 0;
            for (FixedBug bug : bugs.stream()
                    .sorted(Comparator.comparing(FixedBug::repository))
                    .toList()) {
                try {
                    work.run(bug);
                } catch (IOException | BuglineException e) {
                    failed = true;
                    environment
                            .terminal()
                            .note("warning: %s (%s): %s".formatted(bug.id(), folder(bug), Failures.describe(e)));
                }
                progress.show(++done);
            }
        }
    }

    private String folder(FixedBug bug) {
        return repositories.resolve(bug.repository()).toAbsolutePath().toString();
    }
}
