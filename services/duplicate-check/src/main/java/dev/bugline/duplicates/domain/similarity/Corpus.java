package dev.bugline.duplicates.domain.similarity;

/**
 * A project's earlier texts, numbered from 0 in the order in which they came. None is ever changed or removed, so every
 * answer depends on that order alone.
 */
public interface Corpus {
    int size();

    Vocabulary vocabulary();

    /** For each text that has the term, adds its weight there times the factor to that text's sum. */
    void accumulate(int term, int factor, int[] sums);

    long epochSecond(int entry);

    Sketch sketch(int entry);
}
