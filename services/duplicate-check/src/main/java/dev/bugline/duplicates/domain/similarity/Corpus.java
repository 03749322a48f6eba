package dev.bugline.duplicates.domain.similarity;

import java.util.List;

/**
 * A project's earlier texts, numbered from 0 in the order in which they came. None is ever changed or removed, so every
 * answer depends on that order alone.
 */
public interface Corpus {
    int size();

    Vocabulary vocabulary();

    /** The query's dot product with each text, over only its words at the given indexes. */
    int[] products(Sketch query, List<Integer> indexes);

    long epochSecond(int entry);

    Sketch sketch(int entry);
}
