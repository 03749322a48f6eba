/** The entry to intake: bytes in, clean reports out. */
@NullMarked
package dev.bugline.intake;

import org.jspecify.annotations.NullMarked;
