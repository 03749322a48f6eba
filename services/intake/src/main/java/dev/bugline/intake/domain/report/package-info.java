/** The one path from what any reader found to a scrubbed report. */
@NullMarked
package dev.bugline.intake.domain.report;

import org.jspecify.annotations.NullMarked;
