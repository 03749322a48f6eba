/** Commands that read the past: show, status, export, replay and dead-letters. */
@NullMarked
package dev.bugline.cli.audit;

import org.jspecify.annotations.NullMarked;
