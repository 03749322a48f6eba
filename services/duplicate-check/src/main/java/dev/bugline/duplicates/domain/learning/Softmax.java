package dev.bugline.duplicates.domain.learning;

import dev.bugline.duplicates.domain.similarity.Ranker;
import java.util.List;

/** Finds the weights under which a softmax over each choice's options is likeliest to pick a right one. */
final class Softmax {
    private static final int STEPS = 600;
    private static final double FIRST_RATE = 0.3;
    private static final double MOMENTUM = 0.9;
    private static final double MEMORY = 0.99;

    /** Pulls each weight to zero, which keeps a short history from giving wild ones. */
    private static final double PENALTY = 0.3;

    private Softmax() {}

    /** Full-batch Adam from zero, so the same choices always give the same weights. */
    static double[] fit(List<Choice> choices, int features) {
        double[] weights = new double[features];
        double[] direction = new double[features];
        double[] spread = new double[features];
        for (int step = 1; step <= STEPS; step++) {
            double[] gradient = new double[features];
            choices.forEach(choice -> addGradient(choice, weights, gradient));
            double rate = FIRST_RATE * (STEPS - step + 1) / STEPS;
            for (int feature = 0; feature < features; feature++) {
                double slope = gradient[feature] + PENALTY * weights[feature];
                direction[feature] += (1 - MOMENTUM) * (slope - direction[feature]);
                spread[feature] += (1 - MEMORY) * (slope * slope - spread[feature]);
                weights[feature] -= rate * direction[feature] / (Math.sqrt(spread[feature]) + 1e-9);
            }
        }
        return weights;
    }

    private static void addGradient(Choice choice, double[] weights, double[] gradient) {
        List<float[]> options = choice.options();
        double[] odds = new double[options.size()];
        double all = 0;
        double right = 0;
        for (int option = 0; option < odds.length; option++) {
            odds[option] = Math.exp(Ranker.dot(weights, options.get(option)));
            all += odds[option];
            right += choice.right().get(option) ? odds[option] : 0;
        }
        for (int option = 0; option < odds.length; option++) {
            double excess = odds[option] / all - (choice.right().get(option) ? odds[option] / right : 0);
            float[] values = options.get(option);
            for (int feature = 0; feature < gradient.length; feature++) {
                gradient[feature] += excess * values[feature];
            }
        }
    }
}
