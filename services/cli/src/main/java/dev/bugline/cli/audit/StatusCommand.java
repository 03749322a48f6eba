package dev.bugline.cli.audit;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bugline.audit.History;
import dev.bugline.audit.domain.Census;
import dev.bugline.audit.domain.StageState;
import dev.bugline.audit.domain.Status;
import dev.bugline.cli.runtime.Environment;
import dev.bugline.cli.runtime.ExitStatus;
import dev.bugline.cli.runtime.Pipeline;
import dev.bugline.cli.runtime.SettingsOptions;
import dev.bugline.cli.runtime.Terminal;
import dev.bugline.events.Condition;
import dev.bugline.platform.domain.Words;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How things stand. */
@Command(
        name = "status",
        description = "Show the counts by outcome, each stage's workers and lag, and what needs a person.")
public final class StatusCommand implements Callable<Integer> {
    @Option(names = "--json", description = "Print one line of JSON.")
    private boolean json;

    @Mixin
    private SettingsOptions options;

    @Override
    public Integer call() {
        Environment environment = options.load();
        try (Pipeline pipeline = Pipeline.look(environment)) {
            pipeline.currentReadModel();
            Census census;
            try (History history = pipeline.history()) {
                census = history.census();
            }
            List<StageState> stages = pipeline.stageStates();
            if (json) {
                environment.terminal().out().println(asJson(census, stages));
            } else {
                print(census, stages, environment.terminal());
            }
        }
        return ExitStatus.DONE;
    }

    private static void print(Census census, List<StageState> stages, Terminal terminal) {
        terminal.print("Reports");
        census.outcomes()
                .forEach((status, count) ->
                        terminal.print(String.format(Locale.ROOT, "  %-18s %,9d", Words.lower(status), count)));
        terminal.print(String.format(Locale.ROOT, "%n%-20s %9s  %s", "Stages", "lag", "workers"));
        for (StageState stage : stages) {
            String workers = stage.workers().stream()
                    .map(beat -> beat.getEnvelope().getWorker() + " (" + Words.lower(beat.getCondition()) + ")")
                    .collect(Collectors.joining(", "));
            terminal.print(String.format(
                    Locale.ROOT,
                    "  %-18s %,9d  %s",
                    stage.name(),
                    stage.lag(),
                    workers.isEmpty() ? "none running" : workers));
        }
        List<String> needs = needs(census, stages);
        terminal.print(needs.isEmpty() ? "\nNothing needs a person." : "\nNeeds a person");
        needs.forEach(need -> terminal.print("  " + need));
    }

    private static ObjectNode asJson(Census census, List<StageState> stages) {
        ObjectNode line = JsonNodeFactory.instance.objectNode();
        ObjectNode outcomes = line.putObject("outcomes");
        census.outcomes().forEach((status, count) -> outcomes.put(Words.lower(status), count));
        ArrayNode stageList = line.putArray("stages");
        for (StageState stage : stages) {
            ArrayNode workers = stageList
                    .addObject()
                    .put("name", stage.name())
                    .put("lag", stage.lag())
                    .putArray("workers");
            stage.workers()
                    .forEach(beat -> workers.addObject()
                            .put("name", beat.getEnvelope().getWorker())
                            .put("condition", Words.lower(beat.getCondition()))
                            .put("detail", beat.getDetail()));
        }
        needs(census, stages).forEach(line.putArray("needs")::add);
        return line;
    }

    private static List<String> needs(Census census, List<StageState> stages) {
        List<String> needs = new ArrayList<>();
        stages.forEach(stage -> stage.stall(Instant.now()).ifPresent(needs::add));
        stages.stream()
                .flatMap(stage -> stage.workers().stream())
                .filter(beat -> beat.getCondition() == Condition.BLOCKED)
                .forEach(beat -> needs.add(beat.getEnvelope().getWorker() + " is blocked: " + beat.getDetail()));
        addIfAny(needs, census.outcomes().getOrDefault(Status.HELD, 0L), "held report", ": `bugline review`");
        addIfAny(needs, census.rejectedByJira(), "draft", " that Jira rejected: `bugline drafts`");
        addIfAny(needs, census.draftsToRelease(), "draft", " written with no Jira configured: `bugline drafts`");
        addIfAny(needs, census.deadLetters(), "dead letter", ": `bugline dead-letters`");
        census.doubles().forEach(keys -> needs.add(keys + " carry the same marker: close the later as a duplicate"));
        return needs;
    }

    private static void addIfAny(List<String> needs, long count, String noun, String rest) {
        if (count > 0) {
            needs.add(Words.count(count, noun) + rest);
        }
    }
}
