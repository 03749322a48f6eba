/** Markdown, Jira's wiki markup and plain text, each turned into CommonMark that shows what was typed. */
@NullMarked
package dev.bugline.intake.domain.markup;

import org.jspecify.annotations.NullMarked;
