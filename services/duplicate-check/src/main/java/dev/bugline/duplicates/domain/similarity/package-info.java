/** Finds and ranks the earlier texts that resemble a text. */
@NullMarked
package dev.bugline.duplicates.domain.similarity;

import org.jspecify.annotations.NullMarked;
