/** The stage that sets each report against its repository. */
@NullMarked
package dev.bugline.analysis;

import org.jspecify.annotations.NullMarked;
