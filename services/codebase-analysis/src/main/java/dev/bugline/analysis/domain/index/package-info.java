/** The searchable form of a commit: its files' terms and symbols, and its recent history. */
@NullMarked
package dev.bugline.analysis.domain.index;

import org.jspecify.annotations.NullMarked;
