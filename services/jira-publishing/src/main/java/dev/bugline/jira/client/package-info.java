/** Jira's REST API, on Cloud and Data Center. Every call blocks, and fails with a JiraFailure. */
@NullMarked
package dev.bugline.jira.client;

import org.jspecify.annotations.NullMarked;
