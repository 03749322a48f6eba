package dev.bugline.duplicates.domain.learning;

import dev.bugline.duplicates.domain.similarity.Neighbour;
import dev.bugline.duplicates.domain.similarity.Ranker;
import dev.bugline.platform.domain.BuglineException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Shortlists with the triagers' answers, and the weights that they teach. */
public final class Lessons {
    private static final int FEWEST_DUPLICATES = 30;
    private static final int PLACES_CALIBRATED = 5;

    private record Lesson(List<Neighbour> shortlist, Set<String> duplicateOf) {
        boolean right(Neighbour neighbour) {
            return duplicateOf.contains(neighbour.problemId());
        }
    }

    private final List<Lesson> lessons = new ArrayList<>();

    /** Reports that duplicate nothing count too: they teach how seldom a resemblance means anything. */
    public void add(List<Neighbour> shortlist, Set<String> duplicateOf) {
        lessons.add(new Lesson(shortlist, duplicateOf));
    }

    public Map<String, Double> weights() {
        List<Choice> orders = lessons.stream()
                .map(Lessons::whichOne)
                .filter(choice -> !choice.right().isEmpty())
                .toList();
        if (orders.size() < FEWEST_DUPLICATES) {
            throw new BuglineException("Fitting needs at least %d duplicates that a search finds; this history has %d."
                    .formatted(FEWEST_DUPLICATES, orders.size()));
        }
        Map<String, Double> weights = new LinkedHashMap<>();
        Ranker.WEIGHTS.forEach(name -> weights.put(name, 0.0));
        fit(orders, Ranker.ORDER, weights);
        Ranker ranker = new Ranker(weights);
        List<Choice> links = lessons.stream()
                .flatMap(lesson -> ranker.rank(lesson.shortlist()).stream()
                        .limit(PLACES_CALIBRATED)
                        .map(ranked -> whether(ranked.evidence(), lesson.right(ranked.neighbour()))))
                .toList();
        fit(links, Ranker.CURVE, weights);
        return weights;
    }

    private static Choice whichOne(Lesson lesson) {
        BitSet right = new BitSet();
        for (int place = 0; place < lesson.shortlist().size(); place++) {
            right.set(place, lesson.right(lesson.shortlist().get(place)));
        }
        return new Choice(lesson.shortlist().stream().map(Neighbour::features).toList(), right);
    }

    /** A softmax between the evidence and nothing is a logistic curve. */
    private static Choice whether(float[] evidence, boolean linked) {
        BitSet right = new BitSet(2);
        right.set(linked ? 0 : 1);
        return new Choice(List.of(evidence, new float[evidence.length]), right);
    }

    private static void fit(List<Choice> choices, List<String> names, Map<String, Double> weights) {
        double[] fitted = Softmax.fit(choices, names.size());
        for (int index = 0; index < fitted.length; index++) {
            weights.put(names.get(index), Math.round(fitted[index] * 1_000) / 1_000.0);
        }
    }
}
