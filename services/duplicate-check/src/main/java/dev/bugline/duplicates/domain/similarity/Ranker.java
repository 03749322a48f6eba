package dev.bugline.duplicates.domain.similarity;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The second pass. A weighted sum of features orders the shortlist. A logistic curve then turns each sum, seen beside
 * the rest of the list, into the chance that a triager would link the two.
 */
public final class Ranker {
    /** The weights of the order. */
    public static final List<String> ORDER =
            Feature.ALL.stream().map(Feature::label).toList();

    /** The weights of the curve, in the order of {@link Ranked#evidence}. */
    public static final List<String> CURVE =
            List.of("chance-base", "chance-sum", "chance-rivals", "chance-cosine", "chance-days");

    public static final List<String> WEIGHTS =
            Stream.concat(ORDER.stream(), CURVE.stream()).toList();

    /**
     * A neighbour in its place.
     *
     * @param rivals the soft maximum of all the list's sums
     * @param leader the first of the list
     */
    public record Ranked(Neighbour neighbour, double sum, double rivals, Neighbour leader) {
        /** Only the sum differs within a list, so the chances keep its order. */
        public float[] evidence() {
            return new float[] {1, (float) sum, (float) rivals, leader.value(Feature.COSINE), leader.value(Feature.DAYS)
            };
        }
    }

    private final double[] order;
    private final double[] curve;

    /** Takes a number for each of {@link #WEIGHTS}. */
    public Ranker(Map<String, Double> weights) {
        this.order = select(weights, ORDER);
        this.curve = select(weights, CURVE);
    }

    /** Best first. */
    public List<Ranked> rank(List<Neighbour> neighbours) {
        record Summed(Neighbour neighbour, double sum) {}
        List<Summed> sums = new ArrayList<>(neighbours.size());
        neighbours.forEach(neighbour -> sums.add(new Summed(neighbour, dot(order, neighbour.features()))));
        if (sums.isEmpty()) {
            return List.of();
        }
        sums.sort(Comparator.comparingDouble(Summed::sum).reversed());
        Summed first = sums.get(0);
        double mass = 0;
        for (Summed summed : sums) {
            mass += StrictMath.exp(summed.sum() - first.sum());
        }
        double rivals = first.sum() + StrictMath.log(mass);
        return sums.stream()
                .map(summed -> new Ranked(summed.neighbour(), summed.sum(), rivals, first.neighbour()))
                .toList();
    }

    /** From 0 to 1, to six places. */
    public double chance(Ranked ranked) {
        return Math.round(1e6 / (1 + StrictMath.exp(-dot(curve, ranked.evidence())))) / 1e6;
    }

    public static double dot(double[] weights, float[] values) {
        double sum = 0;
        for (int index = 0; index < weights.length; index++) {
            sum += weights[index] * values[index];
        }
        return sum;
    }

    private static double[] select(Map<String, Double> weights, List<String> names) {
        return names.stream()
                .mapToDouble(name -> requireNonNull(weights.get(name), name))
                .toArray();
    }
}
