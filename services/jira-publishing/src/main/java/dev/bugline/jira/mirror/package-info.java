/** The local copy of the project's issues, which is also the table of markers. */
@NullMarked
package dev.bugline.jira.mirror;

import org.jspecify.annotations.NullMarked;
