/** The bugline command and its subcommands. */
@NullMarked
package dev.bugline.cli;

import org.jspecify.annotations.NullMarked;
