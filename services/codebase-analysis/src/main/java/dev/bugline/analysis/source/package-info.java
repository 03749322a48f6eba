/** Reads git repositories and plain folders, without writing to them or running anything of theirs. */
@NullMarked
package dev.bugline.analysis.source;

import org.jspecify.annotations.NullMarked;
