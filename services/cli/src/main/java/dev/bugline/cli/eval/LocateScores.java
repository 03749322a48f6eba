package dev.bugline.cli.eval;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.bugline.analysis.domain.rank.Model;
import dev.bugline.events.Analysis;
import dev.bugline.events.Suspect;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Counts how the suspects compare with the real fixes. */
final class LocateScores {
    private record Answer(FixedBug bug, Analysis analysis) {
        boolean hit(int ranks) {
            return analysis.getSuspects().stream().limit(ranks).anyMatch(this::right);
        }

        boolean right(Suspect suspect) {
            return bug.files().contains(suspect.getPath());
        }

        List<Suspect> shown() {
            return analysis.getSuspects().stream()
                    .filter(suspect -> suspect.getScore() >= Model.WORTH_SHOWING)
                    .toList();
        }
    }

    private final List<Answer> answers = new ArrayList<>();

    void add(FixedBug bug, Analysis analysis) {
        answers.add(new Answer(bug, analysis));
    }

    List<String> lines() {
        Map<String, List<Answer>> sets = answers.stream()
                .collect(Collectors.groupingBy(
                        answer -> answer.bug().set().toString(), LinkedHashMap::new, Collectors.toList()));
        List<String> lines = new ArrayList<>();
        sets.forEach((name, set) -> {
            lines.add(name);
            lines.add(String.format(Locale.ROOT, "  cases    %,d", set.size()));
            IntStream.of(1, 3, 5, 10)
                    .forEach(ranks -> lines.add(String.format(
                            Locale.ROOT,
                            "  hit@%-4d %.1f%%",
                            ranks,
                            100.0
                                    * set.stream()
                                            .filter(answer -> answer.hit(ranks))
                                            .count()
                                    / set.size())));
            lines.add(String.format(
                    Locale.ROOT,
                    "  shown    %.1f suspects a case score %.1f or more; a changed file is among them in %.1f%%",
                    set.stream()
                            .mapToInt(answer -> answer.shown().size())
                            .average()
                            .orElse(0),
                    Model.WORTH_SHOWING,
                    100.0
                            * set.stream()
                                    .filter(answer -> answer.hit(answer.shown().size()))
                                    .count()
                            / set.size()));
        });
        return lines;
    }

    /** JSON Lines. */
    String predictions() {
        return answers.stream()
                .map(answer -> {
                    ObjectNode row = JsonNodeFactory.instance
                            .objectNode()
                            .put("id", answer.bug().id());
                    answer.analysis().getSuspects().stream()
                            .map(Suspect::getPath)
                            .forEach(row.putArray("files")::add);
                    return row.putRawValue(
                                    "analysis", new RawValue(answer.analysis().toString())) + "\n";
                })
                .collect(Collectors.joining());
    }
}
