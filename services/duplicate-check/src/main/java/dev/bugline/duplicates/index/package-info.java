/** Keeps the similarity index on disk, in Lucene. */
@NullMarked
package dev.bugline.duplicates.index;

import org.jspecify.annotations.NullMarked;
