package dev.bugline.duplicates.domain.similarity;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/** The first pass: the texts with the highest cosine over a query's most telling words, with recent ones favoured. */
final class Shortlist {
    static final int LENGTH = 60;

    private static final int MOST_TERMS = 48;
    private static final int BASE_POSTINGS = 20_000;
    private static final int SECONDS_A_DAY = 86_400;
    private static final float[] NEARNESS = nearnessByDays();

    private Shortlist() {}

    /** Entry numbers, best first. */
    static int[] of(Sketch query, Corpus corpus) {
        List<Integer> chosen = new ArrayList<>(MOST_TERMS);
        int postingsLeft = BASE_POSTINGS + corpus.size() / 2;
        for (int index : byWorth(query, corpus.vocabulary())) {
            int postings = corpus.vocabulary().uses(query.term(index));
            if (postings <= postingsLeft && chosen.size() < MOST_TERMS) {
                chosen.add(index);
                postingsLeft -= postings;
            }
        }
        return best(corpus.products(query, chosen), query.epochSecond(), corpus);
    }

    /** The query's known words, those first that can add most to a cosine. */
    private static int[] byWorth(Sketch query, Vocabulary vocabulary) {
        long[] ranked = new long[query.size()];
        int known = 0;
        for (int index = 0; index < query.size(); index++) {
            if (vocabulary.uses(query.term(index)) > 0) {
                double worth = query.weight(index) * vocabulary.rarity(query.term(index));
                ranked[known++] = pack(-(int) worth, index);
            }
        }
        Arrays.sort(ranked, 0, known);
        return Arrays.stream(ranked, 0, known).mapToInt(packed -> (int) packed).toArray();
    }

    private static int[] best(int[] sums, long epochSecond, Corpus corpus) {
        PriorityQueue<Long> best = new PriorityQueue<>(LENGTH + 1);
        int bar = 0;
        for (int entry = sums.length - 1; entry >= 0; entry--) {
            if (sums[entry] > bar) {
                long days = Math.abs(epochSecond - corpus.epochSecond(entry)) / SECONDS_A_DAY;
                int score = (int) (sums[entry] * NEARNESS[(int) Math.min(days, NEARNESS.length - 1)]);
                if (score > bar) {
                    best.add(pack(score, entry));
                    if (best.size() > LENGTH) {
                        best.remove();
                        bar = (int) (best.element() >> Integer.SIZE);
                    }
                }
            }
        }
        int[] entries = new int[best.size()];
        for (int place = entries.length - 1; place >= 0; place--) {
            entries[place] = best.remove().intValue();
        }
        return entries;
    }

    private static long pack(int rank, int index) {
        return (long) rank << Integer.SIZE | index;
    }

    private static float[] nearnessByDays() {
        float[] nearness = new float[4_096];
        IntStream.range(0, nearness.length)
                .forEach(days -> nearness[days] = (float) StrictMath.pow(1 + days / 4.0, -0.12));
        return nearness;
    }
}
