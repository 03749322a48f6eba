package dev.bugline.analysis.domain.rank;

import com.google.common.base.Splitter;
import com.google.common.primitives.ImmutableDoubleArray;
import dev.bugline.analysis.domain.rank.Measures.Candidate;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Turns measures into chances: that the report is about the repository at all, by logistic regression on the signals,
 * times that a candidate is the file to change, by a softmax over the weighted sums of the features.
 */
public record Model(ImmutableDoubleArray featureWeights, ImmutableDoubleArray signalWeights) {
    /** The score from which a suspect is worth showing in a ticket. */
    public static final double WORTH_SHOWING = 0.1;

    private static final int MOST_SUSPECTS = 10;
    private static final double LEAST_SCORE = 0.001;

    /** A candidate with its chance. */
    public record Ranked(Candidate candidate, double score) {}

    /** Reads what {@link #format} writes. */
    public static Model parse(String text) {
        Map<String, String> weights = Splitter.on('\n')
                .trimResults()
                .omitEmptyStrings()
                .withKeyValueSeparator('=')
                .split(text);
        return new Model(read(weights, Feature.values()), read(weights, Signal.values()));
    }

    private static ImmutableDoubleArray read(Map<String, String> weights, Enum<?>[] names) {
        return ImmutableDoubleArray.copyOf(Arrays.stream(names)
                .mapToDouble(name -> Double.parseDouble(Objects.requireNonNull(weights.get(key(name)), key(name)))));
    }

    public String format() {
        return write(Feature.values(), featureWeights) + write(Signal.values(), signalWeights);
    }

    private static String write(Enum<?>[] names, ImmutableDoubleArray weights) {
        return IntStream.range(0, names.length)
                .mapToObj(at -> String.format(Locale.ROOT, "%s=%.3f\n", key(names[at]), weights.get(at)))
                .collect(Collectors.joining());
    }

    private static String key(Enum<?> name) {
        return (name.getDeclaringClass().getSimpleName() + "." + name.name()).toLowerCase(Locale.ROOT);
    }

    /** Up to ten, best first; none for a report that seems to be about something else. */
    public List<Ranked> rank(Measures measures) {
        List<Candidate> candidates = measures.candidates();
        double related = Softmax.of(Softmax.yesOrNo(measures.signals()), signalWeights.toArray())[0];
        double[] chances =
                Softmax.of(candidates.stream().map(Candidate::features).toList(), featureWeights.toArray());
        return IntStream.range(0, candidates.size())
                .mapToObj(at -> {
                    double chance = related < WORTH_SHOWING ? 0 : related * chances[at];
                    double least = candidates.get(at).leastScore();
                    return new Ranked(candidates.get(at), least + (1 - least) * chance);
                })
                .filter(ranked -> ranked.score() >= LEAST_SCORE)
                .sorted(Comparator.comparingDouble(ranked -> -ranked.score()))
                .limit(MOST_SUSPECTS)
                .toList();
    }
}
