/** Runs the stages' rules again on what the log recorded. */
@NullMarked
package dev.bugline.audit.replay;

import org.jspecify.annotations.NullMarked;
