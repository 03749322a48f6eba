package dev.bugline.jira.domain.markup;

/** Text in one style. A line feed in it is a line break. */
record Span(String text, Style style) {}
