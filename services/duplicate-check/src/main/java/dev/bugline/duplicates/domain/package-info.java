/** The rules of identity, repeats, regressions and verdicts. */
@NullMarked
package dev.bugline.duplicates.domain;

import org.jspecify.annotations.NullMarked;
