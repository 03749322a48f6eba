package dev.bugline.jira.domain.markup;

import com.fasterxml.jackson.databind.JsonNode;

/**
 * The value of a description or comment field.
 *
 * @param value an ADF document, or a text node of wiki markup
 * @param cut whether text was left out, in which case the value says that the whole text is attached
 */
public record Rendered(JsonNode value, boolean cut) {}
