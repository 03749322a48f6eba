package dev.bugline.cli.eval;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.bugline.cli.runtime.Environment;
import dev.bugline.cli.runtime.ExitStatus;
import dev.bugline.cli.runtime.Pipeline;
import dev.bugline.cli.runtime.Progress;
import dev.bugline.cli.runtime.SettingsOptions;
import dev.bugline.duplicates.DuplicateCheckStage;
import dev.bugline.duplicates.Fitting;
import dev.bugline.events.Analysis;
import dev.bugline.events.Candidate;
import dev.bugline.events.Channel;
import dev.bugline.events.Origin;
import dev.bugline.events.Problem;
import dev.bugline.events.RawReport;
import dev.bugline.events.Report;
import dev.bugline.events.ReportAnalysed;
import dev.bugline.events.ReportMerged;
import dev.bugline.intake.Intake;
import dev.bugline.intake.domain.Item;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Events;
import dev.bugline.platform.domain.Step;
import dev.bugline.platform.stage.Stamps;
import dev.bugline.platform.store.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.apache.avro.specific.SpecificRecord;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Replays labelled history through intake and duplicate-check. Nothing is stored or sent. */
@Command(
        name = "duplicates",
        description = "Measure duplicate-check against triagers' links, or fit its weights to them.")
final class DuplicatesCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "FILE",
            arity = "0..*",
            description = "One tracker as JSON Lines, perhaps gzipped, oldest first: id, title, body, created,"
                    + " duplicate_of. With none, the issues and links that are mirrored from Jira.")
    private List<Path> files = List.of();

    @Option(names = "--predictions", paramLabel = "OUT", description = "Write each row's candidates and merge here.")
    private @Nullable Path predictions;

    @Option(names = "--fit", paramLabel = "OUT", description = "Write fitted weights to this settings file instead.")
    private @Nullable Path weights;

    @Option(
            names = "--split",
            paramLabel = "ROWS",
            description = "Fit only on each tracker's first ROWS rows, or measure only on those after them.")
    private @Nullable Integer split;

    @Mixin
    private SettingsOptions given;

    @Override
    public Integer call() throws IOException {
        Environment environment = given.load();
        if (split != null && split < 1) {
            throw new BuglineException("--split must be at least 1.");
        }
        List<Tracker> trackers = files.isEmpty()
                ? mirrored(environment)
                : files.stream().map(Tracker::read).toList();
        if (predictions != null && (weights != null || trackers.size() > 1)) {
            throw new BuglineException("--predictions is for measuring one tracker.");
        }
        Path scratch = Files.createTempDirectory("bugline-eval");
        try {
            if (weights != null) {
                fit(environment, trackers, scratch, weights);
            } else {
                trackers.forEach(tracker -> measure(environment, tracker, scratch));
            }
        } finally {
            MoreFiles.deleteRecursively(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
        }
        return ExitStatus.DONE;
    }

    private static List<Tracker> mirrored(Environment environment) {
        try (Pipeline pipeline = Pipeline.look(environment)) {
            List<Tracker> trackers = Tracker.mirrored(pipeline.cluster());
            if (trackers.isEmpty()) {
                throw new BuglineException("No issue has been mirrored from Jira yet. Name a FILE, or first run"
                        + " `bugline file` or `bugline up` with Jira configured.");
            }
            return trackers;
        }
    }

    private void fit(Environment environment, List<Tracker> trackers, Path scratch, Path out) {
        Intake intake = new Intake(environment.settings());
        Fitting fitting = new Fitting();
        for (Tracker tracker : trackers) {
            List<Report> reports = tracker.rows().stream()
                    .limit(requireNonNullElse(split, Integer.MAX_VALUE))
                    .flatMap(row -> accept(environment, intake, tracker, row).stream())
                    .toList();
            fitting.learn(
                    reports,
                    report -> tracker.duplicateOf(requireNonNullElse(report.getSourceId(), "")),
                    scratch.resolve("index"));
        }
        AtomicFiles.write(out.toAbsolutePath(), fitting.settingsFile());
        environment.terminal().print("Wrote %s. Give it as --config, or copy it into bugline.yaml.".formatted(out));
    }

    private void measure(Environment environment, Tracker tracker, Path scratch) {
        Intake intake = new Intake(environment.settings());
        Stamps stamps = environment.stamps();
        DuplicateScores scores = new DuplicateScores();
        List<String> lines = new ArrayList<>();
        List<RawReport> rows = tracker.rows();
        try (Step step = new DuplicateCheckStage().offline(environment.settings(), scratch);
                Progress progress = new Progress(environment.terminal(), "row", rows.size())) {
            for (int position = 0; position < rows.size(); position++) {
                String id = requireNonNullElse(rows.get(position).getId(), "");
                Answer answer = accept(environment, intake, tracker, rows.get(position))
                        .map(report -> Answer.of(decide(step, stamps, report)))
                        .orElse(new Answer(List.of(), null));
                if (position >= requireNonNullElse(split, 0)) {
                    scores.add(tracker.duplicateOf(id), answer.candidates(), answer.mergedInto());
                }
                if (predictions != null) {
                    lines.add(answer.json(id) + "\n");
                }
                progress.show(position + 1);
            }
        }
        if (predictions != null) {
            AtomicFiles.write(predictions.toAbsolutePath(), String.join("", lines));
        }
        environment.terminal().print(tracker.name());
        scores.lines().forEach(line -> environment.terminal().print("  " + line));
    }

    /** A row that intake does not accept counts as a miss. */
    private static Optional<Report> accept(Environment environment, Intake intake, Tracker tracker, RawReport row) {
        Item item = intake.read(tracker.name() + ": " + row.getId(), row);
        if (item instanceof Item.Refused refused) {
            environment.terminal().note("warning: " + refused.source() + ": " + refused.reason());
        }
        return item instanceof Item.Accepted accepted ? Optional.of(accepted.report()) : Optional.empty();
    }

    private static SpecificRecord decide(Step step, Stamps stamps, Report report) {
        ReportAnalysed event = ReportAnalysed.newBuilder()
                .setEnvelope(stamps.first().next())
                .setScope(Events.DEFAULT_SCOPE)
                .setOrigin(Origin.newBuilder()
                        .setChannel(Channel.FILE)
                        .setSource("eval")
                        .setDraftOnly(true)
                        .build())
                .setReport(report)
                .setAnalysis(Analysis.newBuilder().build())
                .build();
        return step.apply(event, stamps.after(event.getEnvelope())).get(0);
    }

    private record Answer(
            List<Candidate> candidates, @Nullable String mergedInto) {
        static Answer of(SpecificRecord decision) {
            return decision instanceof ReportMerged merged
                    ? new Answer(merged.getCandidates(), merged.getInto())
                    : new Answer(((Problem) Events.field(decision, "problem")).getCandidates(), null);
        }

        ObjectNode json(String id) {
            ObjectNode row = JsonNodeFactory.instance.objectNode().put("id", id).put("merged_into", mergedInto);
            ArrayNode list = row.putArray("candidates");
            candidates.forEach(
                    candidate -> list.addObject().put("id", candidate.getId()).put("score", candidate.getScore()));
            return row;
        }
    }
}
