package dev.bugline.analysis.domain.rank;

import com.google.common.primitives.ImmutableDoubleArray;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/** Chances of options in proportion to the exponentials of their weighted sums, and the fitting of those weights. */
final class Softmax {
    private static final int STEPS = 300;
    private static final double STEP_SIZE = 0.3;
    private static final double MOMENTUM = 0.9;

    /** Options of which at least one is right. */
    record Choice(List<ImmutableDoubleArray> options, IntPredicate right, double importance) {}

    private Softmax() {}

    /** Logistic regression is a choice between the values and nothing. */
    static List<ImmutableDoubleArray> yesOrNo(ImmutableDoubleArray values) {
        return List.of(values, ImmutableDoubleArray.copyOf(new double[values.length()]));
    }

    static double[] of(List<ImmutableDoubleArray> options, double[] weights) {
        double[] chances = new double[options.size()];
        for (int option = 0; option < chances.length; option++) {
            ImmutableDoubleArray values = options.get(option);
            for (int at = 0; at < weights.length; at++) {
                chances[option] += weights[at] * values.get(at);
            }
        }
        double highest = Arrays.stream(chances).max().orElse(0);
        Arrays.setAll(chances, option -> Math.exp(chances[option] - highest));
        double total = Arrays.stream(chances).sum();
        Arrays.setAll(chances, option -> chances[option] / total);
        return chances;
    }

    /** Maximises the log of the right options' chance, less half the squared weights, by gradient steps with momentum. */
    static ImmutableDoubleArray fit(List<Choice> choices, int size) {
        double total = 1 + choices.stream().mapToDouble(Choice::importance).sum();
        double[] weights = new double[size];
        double[] velocity = new double[size];
        for (int step = 0; step < STEPS; step++) {
            double[] slope = Arrays.stream(weights).map(weight -> -weight).toArray();
            choices.forEach(choice -> addSlope(choice, weights, slope));
            for (int at = 0; at < size; at++) {
                velocity[at] = MOMENTUM * velocity[at] + STEP_SIZE * slope[at] / total;
                weights[at] += velocity[at];
            }
        }
        return ImmutableDoubleArray.copyOf(weights);
    }

    private static void addSlope(Choice choice, double[] weights, double[] slope) {
        double[] chances = of(choice.options(), weights);
        double right = Double.MIN_NORMAL;
        for (int option = 0; option < chances.length; option++) {
            right += choice.right().test(option) ? chances[option] : 0;
        }
        for (int option = 0; option < chances.length; option++) {
            double pull =
                    choice.importance() * chances[option] * ((choice.right().test(option) ? 1 / right : 0) - 1);
            ImmutableDoubleArray values = choice.options().get(option);
            for (int at = 0; at < slope.length; at++) {
                slope[at] += pull * values.get(at);
            }
        }
    }
}
