package dev.bugline.analysis.domain.rank;

import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.IntPredicate;

/** Each feature's value for each file, while one report is ranked. */
final class Board {
    private final Map<Feature, float[]> values = new EnumMap<>(Feature.class);
    private final int files;

    Board(int files) {
        this.files = files;
    }

    float[] of(Feature feature) {
        return values.computeIfAbsent(feature, unused -> new float[files]);
    }

    void raise(Feature feature, int file, double value) {
        float[] all = of(feature);
        all[file] = Math.max(all[file], (float) value);
    }

    /** For each of the first files, the sum of its shares of the best file's values. A repeated feature counts again. */
    float[] sumOfShares(List<Feature> features, int count) {
        float[] sums = new float[count];
        for (Feature feature : EnumSet.copyOf(features)) {
            float[] all = of(feature);
            float best = 0;
            for (int file = 0; file < count; file++) {
                best = all[file] > best ? all[file] : best;
            }
            float scale = Collections.frequency(features, feature) / best;
            for (int file = 0; file < count && best > 0; file++) {
                sums[file] += all[file] * scale;
            }
        }
        return sums;
    }

    /** The numbers of the highest positive values, best first. */
    static List<Integer> best(float[] scores, int limit, IntPredicate wanted) {
        Comparator<Integer> order = (left, right) ->
                scores[left] == scores[right] ? right - left : Float.compare(scores[left], scores[right]);
        Queue<Integer> kept = new PriorityQueue<>(order);
        float least = 0;
        for (int number = 0; number < scores.length; number++) {
            if (scores[number] > least && wanted.test(number)) {
                kept.add(number);
                if (kept.size() > limit) {
                    least = scores[kept.remove()];
                }
            }
        }
        return kept.stream().sorted(order.reversed()).toList();
    }
}
