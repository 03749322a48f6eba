/** The syntax of Jira's query language: clauses, dates and text searches. */
@NullMarked
package dev.bugline.simulator.jql;

import org.jspecify.annotations.NullMarked;
