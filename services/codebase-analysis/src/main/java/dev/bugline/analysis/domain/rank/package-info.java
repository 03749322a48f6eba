/** Ranks the files that a report's fix may change, and says why. */
@NullMarked
package dev.bugline.analysis.domain.rank;

import org.jspecify.annotations.NullMarked;
