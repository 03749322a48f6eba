package dev.bugline.duplicates.domain.learning;

import java.util.BitSet;
import java.util.List;

/**
 * One example to learn from.
 *
 * @param options the features of each thing that could be chosen
 * @param right the options that are right; at least one
 */
record Choice(List<float[]> options, BitSet right) {}
