/** Finds the types and functions of a file with a light scanner. */
@NullMarked
package dev.bugline.analysis.domain.outline;

import org.jspecify.annotations.NullMarked;
