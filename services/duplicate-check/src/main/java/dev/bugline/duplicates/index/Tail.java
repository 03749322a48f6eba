package dev.bugline.duplicates.index;

import dev.bugline.duplicates.domain.similarity.Sketch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The newest entries, searchable in memory, since making Lucene show each one at once would take milliseconds. */
final class Tail {
    private final int first;
    private final List<Sketch> sketches = new ArrayList<>();
    private final Map<Integer, Postings> postings = new HashMap<>();

    /** Takes the number of its first entry. */
    Tail(int first) {
        this.first = first;
    }

    int first() {
        return first;
    }

    List<Sketch> sketches() {
        return sketches;
    }

    void add(Sketch sketch) {
        int entry = first + sketches.size();
        sketches.add(sketch);
        for (int index = 0; index < sketch.size(); index++) {
            postings.computeIfAbsent(sketch.term(index), unused -> new Postings())
                    .add(entry, sketch.weight(index));
        }
    }

    void accumulate(int term, int factor, int[] sums) {
        Postings found = postings.get(term);
        for (int index = 0; found != null && index < found.length; index += 2) {
            sums[found.pairs[index]] += factor * found.pairs[index + 1];
        }
    }

    private static final class Postings {
        private int[] pairs = new int[2];
        private int length;

        void add(int entry, int weight) {
            if (length == pairs.length) {
                pairs = Arrays.copyOf(pairs, 2 * length);
            }
            pairs[length++] = entry;
            pairs[length++] = weight;
        }
    }
}
