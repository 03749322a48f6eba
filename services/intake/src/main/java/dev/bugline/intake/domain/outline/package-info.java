/** The structure of a report's prose: its headings and labels, the facts that it states and the fixes that it offers. */
@NullMarked
package dev.bugline.intake.domain.outline;

import org.jspecify.annotations.NullMarked;
