/** A Jira stand-in on a real HTTP server; start at {@link dev.bugline.simulator.JiraSimulator}. */
@NullMarked
package dev.bugline.simulator;

import org.jspecify.annotations.NullMarked;
