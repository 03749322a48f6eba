/** The file command: submits reports, waits and prints what became of each. */
@NullMarked
package dev.bugline.cli.file;

import org.jspecify.annotations.NullMarked;
