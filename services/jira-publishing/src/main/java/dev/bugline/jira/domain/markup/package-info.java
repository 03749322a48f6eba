/** CommonMark to Jira's two kinds of rich text, and those back to plain text. */
@NullMarked
package dev.bugline.jira.domain.markup;

import org.jspecify.annotations.NullMarked;
