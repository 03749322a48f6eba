package dev.bugline.cli.eval;

import dev.bugline.analysis.domain.index.CodeIndex;
import dev.bugline.analysis.domain.rank.Evidence;
import dev.bugline.analysis.domain.rank.Measures;
import dev.bugline.analysis.domain.rank.Model;
import dev.bugline.analysis.domain.rank.Training;
import dev.bugline.analysis.domain.rank.Training.Example;
import dev.bugline.events.Analysis;
import dev.bugline.events.Suspect;
import dev.bugline.intake.domain.Item;
import dev.bugline.platform.domain.BuglineException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Measures each bug once, then fits weights and judges them with each repository left out in turn. Each commit is also
 * set against a report about another repository, which teaches the model when to name no suspect.
 */
final class LocateFitting {
    /** A prime, so that strangers are drawn evenly from the whole list. */
    private static final int STRIDE = 7_919;

    private final List<FixedBug> bugs;
    private final Map<FixedBug, Measures> measured = new HashMap<>();
    private final List<Example> examples = new ArrayList<>();
    private final List<Example> strangers = new ArrayList<>();
    private final Map<String, Model> without = new HashMap<>();

    LocateFitting(List<FixedBug> bugs) {
        if (bugs.stream().map(FixedBug::repository).distinct().count() < 3) {
            throw new BuglineException("--fit needs cases from three repositories at least.");
        }
        this.bugs = bugs;
    }

    void learn(FixedBug bug, CodeIndex index) {
        Measures measures = new Evidence(index, bug.report()).measures();
        measured.put(bug, measures);
        examples.add(new Example(bug.repository(), bug.repository(), measures, bug.files()));
        CodeIndex miniature = Training.miniature(index, bug.files());
        examples.add(unlabelled(bug, bug, miniature));
        List<FixedBug> others = bugs.stream()
                .filter(other -> !other.repository().equals(bug.repository()) && other.item() instanceof Item.Accepted)
                .toList();
        if (!others.isEmpty()) {
            FixedBug other = others.get((int) ((long) measured.size() * STRIDE % others.size()));
            Example stranger = unlabelled(bug, other, index);
            strangers.add(stranger);
            examples.add(stranger);
            examples.add(unlabelled(bug, other, miniature));
        }
    }

    private static Example unlabelled(FixedBug host, FixedBug guest, CodeIndex index) {
        return new Example(
                host.repository(), guest.repository(), new Evidence(index, guest.report()).measures(), Set.of());
    }

    Model model() {
        return Training.fit(examples);
    }

    /** The bug's suspects under weights that never saw its repository. */
    Analysis leftOut(FixedBug bug) {
        Measures measures = measured.get(bug);
        List<Model.Ranked> ranked =
                measures == null ? List.of() : modelWithout(bug.repository()).rank(measures);
        return Analysis.newBuilder()
                .setSuspects(ranked.stream()
                        .map(suspect -> Suspect.newBuilder()
                                .setPath(suspect.candidate().path())
                                .setScore(suspect.score())
                                .build())
                        .toList())
                .build();
    }

    String strangers() {
        long shown = strangers.stream()
                .filter(example -> modelWithout(example.repository()).rank(example.measures()).stream()
                        .anyMatch(suspect -> suspect.score() >= Model.WORTH_SHOWING))
                .count();
        return String.format(
                Locale.ROOT,
                "Of %,d reports set against the wrong repository, %,d got a suspect worth showing.",
                strangers.size(),
                shown);
    }

    private Model modelWithout(String repository) {
        return without.computeIfAbsent(
                repository,
                left -> Training.fit(examples.stream()
                        .filter(example -> !example.repository().equals(left)
                                && !example.about().equals(left))
                        .toList()));
    }
}
