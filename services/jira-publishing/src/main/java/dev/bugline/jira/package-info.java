/** The only code that talks to Jira: it files tickets and follow-ups exactly once, and mirrors the project. */
@NullMarked
package dev.bugline.jira;

import org.jspecify.annotations.NullMarked;
