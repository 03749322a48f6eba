package dev.bugline.duplicates.domain.similarity;

/**
 * How many of a project's texts, titles and title tags use each word. Counts are kept by the low bits of a word's hash,
 * so their memory is fixed however many words there are; words that share a count seem a little commoner than they are.
 */
public final class Vocabulary {
    private static final int WORDS = 1 << 20;
    private static final int TITLES = 1;
    private static final int TAGS = 2;
    private static final int COUNTS_A_WORD = 3;

    /** Among a handful of texts every word is in a large share of them, so a few more are imagined. */
    private static final int IMAGINED_TEXTS = 10;

    private static final int TAG_DOUBT = 5;
    private static final double TAG_SHARE = 0.4;

    /** A word's counts lie side by side, since fetching them from memory is most of their cost. */
    private final int[] counts = new int[WORDS * COUNTS_A_WORD];

    private int texts;
    private double rarest = Logarithms.of(IMAGINED_TEXTS);

    public void add(Sketch sketch) {
        rarest = Logarithms.of(++texts + IMAGINED_TEXTS);
        for (int index = 0; index < sketch.size(); index++) {
            int slot = slot(sketch.term(index));
            counts[slot]++;
            counts[slot + TITLES] += sketch.is(index, Sketch.IN_TITLE) ? 1 : 0;
            counts[slot + TAGS] += sketch.is(index, Sketch.IN_TAG) ? 1 : 0;
        }
    }

    int uses(int term) {
        return counts[slot(term)];
    }

    /** The inverse document frequency, always above zero. */
    double rarity(int term) {
        return rarest - Logarithms.of(Math.min(uses(term), texts) + 1);
    }

    /** The smoothed share of a word's uses that are in titles. It is low for the words of forms, logs and sample code. */
    double topicality(int term) {
        return (counts[slot(term) + TITLES] + 0.3) / (uses(term) + 2);
    }

    /** Whether this project's titles use the word as a tag, as they may a platform or a component. */
    boolean isTag(int term) {
        return counts[slot(term) + TAGS] > TAG_SHARE * (counts[slot(term) + TITLES] + TAG_DOUBT);
    }

    private static int slot(int term) {
        return (term & (WORDS - 1)) * COUNTS_A_WORD;
    }
}
