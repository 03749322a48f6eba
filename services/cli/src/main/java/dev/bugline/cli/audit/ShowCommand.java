package dev.bugline.cli.audit;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bugline.audit.History;
import dev.bugline.audit.OutcomeJson;
import dev.bugline.audit.ReadModel;
import dev.bugline.audit.domain.Moment;
import dev.bugline.audit.domain.Outcome;
import dev.bugline.cli.runtime.Environment;
import dev.bugline.cli.runtime.ExitStatus;
import dev.bugline.cli.runtime.Pipeline;
import dev.bugline.cli.runtime.SettingsOptions;
import dev.bugline.cli.runtime.Terminal;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Words;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Tells one report's story. */
@Command(name = "show", description = "Tell what happened to a report or a ticket: each event, when, by whom and why.")
public final class ShowCommand implements Callable<Integer> {
    @Parameters(paramLabel = "ID", description = "A report id or its start, a source id, or a Jira key.")
    private String reference;

    @Option(names = "--json", description = "Print one line of JSON for each problem that the id stands for.")
    private boolean json;

    @Mixin
    private SettingsOptions options;

    @Override
    public Integer call() {
        Environment environment = options.load();
        try (Pipeline pipeline = Pipeline.look(environment)) {
            ReadModel model = pipeline.currentReadModel();
            Map<String, List<String>> reportsByProblem = new LinkedHashMap<>();
            model.find(reference)
                    .forEach(decision -> reportsByProblem
                            .computeIfAbsent(decision.problemId(), unused -> new ArrayList<>())
                            .add(decision.report().getId()));
            try (History history = pipeline.history()) {
                if (reportsByProblem.isEmpty()) {
                    history.undecided(reference).forEach(reportId -> reportsByProblem.put(reportId, List.of(reportId)));
                }
                if (reportsByProblem.isEmpty()) {
                    throw new BuglineException("No report or ticket is known as '" + reference + "'.");
                }
                reportsByProblem.forEach((problemId, reportIds) -> show(
                        model.outcome(reportIds.get(0)).orElseThrow(),
                        history.story(reportIds, problemId),
                        environment.terminal()));
            }
        }
        return ExitStatus.DONE;
    }

    private void show(Outcome outcome, List<Moment> story, Terminal terminal) {
        if (json) {
            ObjectNode line = OutcomeJson.of(outcome);
            ArrayNode events = line.putArray("events");
            story.forEach(moment -> events.addObject()
                    .put("at", moment.at().toString())
                    .put("type", moment.type())
                    .put("worker", moment.worker())
                    .put("actor", moment.actor())
                    .put("text", moment.text())
                    .put("place", moment.place()));
            terminal.out().println(line);
            return;
        }
        String title = outcome.decision() == null
                ? outcome.source()
                : outcome.decision().report().getTitle();
        terminal.print(title);
        terminal.print(outcome.reportId() + ": " + Words.lower(outcome.status())
                + outcome.issue()
                        .map(issue -> ", " + issue.getUrl())
                        .or(() -> outcome.draft().map(path -> ", " + path))
                        .orElse("")
                + "\n");
        for (Moment moment : story) {
            String by = moment.worker().startsWith("command-")
                    ? requireNonNullElse(moment.actor(), moment.worker())
                    : moment.worker();
            terminal.print("%s  %-18s %-24s %s"
                    .formatted(moment.at().truncatedTo(ChronoUnit.SECONDS), moment.type(), by, moment.text())
                    .stripTrailing());
        }
        terminal.print("");
    }
}
