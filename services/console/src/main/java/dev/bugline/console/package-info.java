/** The HTTP API. */
@NullMarked
package dev.bugline.console;

import org.jspecify.annotations.NullMarked;
