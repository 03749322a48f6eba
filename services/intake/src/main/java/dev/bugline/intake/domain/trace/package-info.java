/** Stack traces of seven runtimes, found in any text and behind any log prefix. */
@NullMarked
package dev.bugline.intake.domain.trace;

import org.jspecify.annotations.NullMarked;
