/** The reconciler: it starts calls on other threads, and commits their results as events. */
@NullMarked
package dev.bugline.jira.worker;

import org.jspecify.annotations.NullMarked;
