/** Checks the places that a report cites. */
@NullMarked
package dev.bugline.analysis.domain.cite;

import org.jspecify.annotations.NullMarked;
