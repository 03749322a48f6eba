/** What intake makes of one submitted item, whatever its format. */
@NullMarked
package dev.bugline.intake.domain;

import org.jspecify.annotations.NullMarked;
