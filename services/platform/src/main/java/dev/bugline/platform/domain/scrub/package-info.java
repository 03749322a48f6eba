/** Finds secrets and home folders in text. */
@NullMarked
package dev.bugline.platform.domain.scrub;

import org.jspecify.annotations.NullMarked;
