/** Puts what intake has read on the log. */
@NullMarked
package dev.bugline.intake.submit;

import org.jspecify.annotations.NullMarked;
