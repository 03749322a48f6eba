/** Streams of bytes, decoded and parsed by one library for each format. */
@NullMarked
package dev.bugline.intake.read;

import org.jspecify.annotations.NullMarked;
