package dev.bugline.simulator;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.Map;

/**
 * A comment at one moment.
 *
 * @param body ADF on Cloud, and a string on Data Center
 * @param author {@code bugline} for the API's account, or {@link Person#NAME}
 */
public record Comment(
        long id, String author, JsonNode body, Map<String, JsonNode> properties, Instant created, Instant updated) {
    @Override
    public JsonNode body() {
        return Json.unpack(body);
    }

    /** The visible text on Cloud, and the wiki markup on Data Center. */
    public String text() {
        return RichText.plain(body);
    }

    JsonNode stored() {
        return body;
    }

    Comment edited(JsonNode newBody, Map<String, JsonNode> newProperties, Instant at) {
        return new Comment(id, author, newBody, Issue.merged(properties, newProperties), created, at);
    }
}
