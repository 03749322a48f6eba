/** Keeps a draft on disk for each ticket that cannot reach Jira. */
@NullMarked
package dev.bugline.drafts;

import org.jspecify.annotations.NullMarked;
