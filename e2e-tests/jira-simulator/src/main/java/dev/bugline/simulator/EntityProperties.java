package dev.bugline.simulator;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The rules that the properties of issues and of comments share. */
final class EntityProperties {
    private static final int KEY_LENGTH = 255;
    private static final int VALUE_LENGTH = 32_768;

    private EntityProperties() {}

    /** Reads the {@code properties} member of a body: a list of keys and values. */
    static Map<String, JsonNode> listedIn(JsonNode body) {
        if (body.has("properties") && !body.path("properties").isArray()) {
            throw Refusal.of(400, "The properties must be a list of keys and values.");
        }
        Map<String, JsonNode> properties = new HashMap<>();
        body.path("properties")
                .forEach(property ->
                        properties.putAll(checked(property.path("key").asText(), property.path("value"))));
        return properties;
    }

    static Map<String, JsonNode> checked(String key, JsonNode value) {
        if (key.isEmpty() || key.length() > KEY_LENGTH || value.isMissingNode() || value.isNull()) {
            throw Refusal.of(400, "A property needs a value, and a key of at most 255 characters.");
        }
        if (value.toString().length() > VALUE_LENGTH) {
            throw Refusal.of(400, "The property value is too long: the maximum length is 32768 characters.");
        }
        return Map.of(key, value);
    }

    static Reply get(Map<String, JsonNode> properties, String key) {
        return Reply.ok(Json.object("key", key, "value", valueOf(properties, key)));
    }

    static JsonNode valueOf(Map<String, JsonNode> properties, String key) {
        return Optional.ofNullable(properties.get(key))
                .orElseThrow(() -> Refusal.of(404, "The property with key '" + key + "' does not exist."));
    }

    static Reply replyToSet(Map<String, JsonNode> before, String key) {
        return Reply.empty(before.containsKey(key) ? 200 : 201);
    }
}
