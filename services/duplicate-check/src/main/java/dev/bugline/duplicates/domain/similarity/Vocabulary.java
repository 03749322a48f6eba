package dev.bugline.duplicates.domain.similarity;

/**
 * How many of a project's texts use each word. Counts are kept by the low bits of a word's hash, so their memory is
 * fixed however many words there are; the few words that share a count seem a little commoner than they are.
 */
public final class Vocabulary {
    private static final int TAG_DOUBT = 5;
    private static final double TAG_SHARE = 0.4;

    private final int[] inTexts = new int[1 << 21];
    private final int[] inTitles = new int[1 << 17];
    private final int[] inTags = new int[inTitles.length];
    private int texts;
    private double rarest = rarestOf(0);

    public void add(Sketch sketch) {
        rarest = rarestOf(++texts);
        for (int index = 0; index < sketch.size(); index++) {
            int term = sketch.term(index);
            inTexts[slot(inTexts, term)]++;
            if (sketch.is(index, Sketch.IN_TITLE)) {
                inTitles[slot(inTitles, term)]++;
                inTags[slot(inTags, term)] += sketch.is(index, Sketch.IN_TAG) ? 1 : 0;
            }
        }
    }

    int uses(int term) {
        return inTexts[slot(inTexts, term)];
    }

    /** The inverse document frequency, always above zero. */
    double rarity(int term) {
        return rarest - Logarithms.of(Math.min(uses(term), texts) + 1);
    }

    /** Whether this project's titles use the word as a tag, as they may a platform or a component. */
    boolean isTag(int term) {
        return inTags[slot(inTags, term)] > TAG_SHARE * (inTitles[slot(inTitles, term)] + TAG_DOUBT);
    }

    /** Among a handful of texts every word is in a large share of them, so a few more are imagined. */
    private static double rarestOf(int texts) {
        return Logarithms.of(texts + 10);
    }

    private static int slot(int[] counts, int term) {
        return term & (counts.length - 1);
    }
}
