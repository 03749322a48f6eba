/** Connecting to Jira, and checking the set-up. */
@NullMarked
package dev.bugline.cli.setup;

import org.jspecify.annotations.NullMarked;
