/** Fits the ranking's weights to labelled history. */
@NullMarked
package dev.bugline.duplicates.domain.learning;

import org.jspecify.annotations.NullMarked;
