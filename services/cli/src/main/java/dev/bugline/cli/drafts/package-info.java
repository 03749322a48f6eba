/** The drafts command. */
@NullMarked
package dev.bugline.cli.drafts;

import org.jspecify.annotations.NullMarked;
