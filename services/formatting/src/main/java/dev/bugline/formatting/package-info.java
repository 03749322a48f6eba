/** The stage that writes tickets and their comments. */
@NullMarked
package dev.bugline.formatting;

import org.jspecify.annotations.NullMarked;
