/** Commands that measure the production code on labelled history. */
@NullMarked
package dev.bugline.cli.eval;

import org.jspecify.annotations.NullMarked;
