package dev.bugline.duplicates.domain.similarity;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** What a query and one earlier text have in common. */
final class Overlap {
    private static final double SQUARED_UNIT = (double) Sketch.UNIT * Sketch.UNIT;

    private final Sketch query;
    private final Sketch other;
    private final int[] inQuery;
    private final int[] inOther;
    private final double cosine;

    Overlap(Lookup lookup, Sketch other) {
        this.query = lookup.query();
        int[] left = new int[Math.min(query.size(), other.size())];
        int[] right = new int[left.length];
        int shared = 0;
        long product = 0;
        for (int there = 0; there < other.size(); there++) {
            int here = lookup.indexOf(other.term(there));
            if (here >= 0) {
                product += (long) query.weight(here) * other.weight(there);
                left[shared] = here;
                right[shared++] = there;
            }
        }
        this.other = other;
        this.inQuery = Arrays.copyOf(left, shared);
        this.inOther = Arrays.copyOf(right, shared);
        this.cosine = product / SQUARED_UNIT;
    }

    Sketch other() {
        return other;
    }

    double cosine() {
        return cosine;
    }

    double daysApart() {
        return Math.abs(query.epochSecond() - other.epochSecond()) / 86_400.0;
    }

    double lengthGap() {
        return Math.abs(Logarithms.of(query.size() + 1) - Logarithms.of(other.size() + 1));
    }

    boolean named() {
        for (int shared = 0; shared < inQuery.length; shared++) {
            if (query.is(inQuery[shared], Sketch.OWN_NAME) || other.is(inOther[shared], Sketch.OWN_NAME)) {
                return true;
            }
        }
        return false;
    }

    TitleMatch ourTitle(Vocabulary vocabulary) {
        return TitleMatch.of(query, inQuery, other, inOther, vocabulary);
    }

    TitleMatch theirTitle(Vocabulary vocabulary) {
        return TitleMatch.of(other, inOther, query, inQuery, vocabulary);
    }

    Map<Integer, Integer> productsByTerm() {
        Map<Integer, Integer> products = new HashMap<>();
        for (int shared = 0; shared < inQuery.length; shared++) {
            products.put(query.term(inQuery[shared]), query.weight(inQuery[shared]) * other.weight(inOther[shared]));
        }
        return products;
    }

    /** Counts each of the query's words that the other text has. */
    void tally(int[] usesByIndex) {
        for (int index : inQuery) {
            usesByIndex[index]++;
        }
    }

    /** The cosine once each of the query's words is damped by a factor from 0 to 1, in both texts. */
    double dampedCosine(double[] damping, double dampedQueryLength) {
        double product = 0;
        double squares = SQUARED_UNIT;
        for (int shared = 0; shared < inQuery.length; shared++) {
            double factor = damping[inQuery[shared]];
            double theirs = other.weight(inOther[shared]);
            product += factor * theirs * query.weight(inQuery[shared]);
            squares -= (1 - factor) * theirs * theirs;
        }
        return product / (dampedQueryLength * Math.sqrt(Math.max(squares, 1)));
    }
}
