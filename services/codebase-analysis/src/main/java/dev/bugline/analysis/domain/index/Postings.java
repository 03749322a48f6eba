package dev.bugline.analysis.domain.index;

import java.util.List;

/**
 * Which texts hold each term. Terms are well-mixed hashes, so a counting sort on their top bits stands in for a
 * dictionary, and a whole repository is inverted in two passes.
 */
public final class Postings {
    /** Receives a term's count in one text. */
    public interface Hit {
        void accept(int text, int count);
    }

    private final int shift;
    private final int[] bucketStart;
    private final int[] terms;
    private final int[] texts;
    private final byte[] counts;

    public Postings(List<Terms> all) {
        int total = all.stream().mapToInt(Terms::size).sum();
        shift = Integer.numberOfLeadingZeros(Math.max(1, total / 8));
        bucketStart = new int[(1 << (Integer.SIZE - shift)) + 2];
        terms = new int[total];
        texts = new int[total];
        counts = new byte[total];
        for (Terms text : all) {
            for (int index = 0; index < text.size(); index++) {
                bucketStart[(text.term(index) >>> shift) + 2]++;
            }
        }
        for (int bucket = 1; bucket < bucketStart.length; bucket++) {
            bucketStart[bucket] += bucketStart[bucket - 1];
        }
        for (int number = 0; number < all.size(); number++) {
            Terms text = all.get(number);
            for (int index = 0; index < text.size(); index++) {
                int at = bucketStart[(text.term(index) >>> shift) + 1]++;
                terms[at] = text.term(index);
                texts[at] = number;
                counts[at] = text.count(index);
            }
        }
    }

    public int size() {
        return terms.length;
    }

    /** How many texts hold the term. */
    public int frequency(int term) {
        int found = 0;
        for (int at = bucketStart[term >>> shift]; at < bucketStart[(term >>> shift) + 1]; at++) {
            found += terms[at] == term ? 1 : 0;
        }
        return found;
    }

    public void forEach(int term, Hit hit) {
        for (int at = bucketStart[term >>> shift]; at < bucketStart[(term >>> shift) + 1]; at++) {
            if (terms[at] == term) {
                hit.accept(texts[at], counts[at]);
            }
        }
    }
}
