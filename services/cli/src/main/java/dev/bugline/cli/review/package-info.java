/** The review command: a person's verdicts on duplicates. */
@NullMarked
package dev.bugline.cli.review;

import org.jspecify.annotations.NullMarked;
