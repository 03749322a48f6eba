/** What to send to Jira, what its replies mean, and when to send again. */
@NullMarked
package dev.bugline.jira.domain;

import org.jspecify.annotations.NullMarked;
