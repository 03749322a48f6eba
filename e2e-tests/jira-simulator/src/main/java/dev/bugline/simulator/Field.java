package dev.bugline.simulator;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * A field that can be set on an issue.
 *
 * @param reader turns a submitted value into the stored one, or refuses it
 */
record Field(
        String id,
        String name,
        Supplier<ObjectNode> schema,
        List<JsonNode> allowedValues,
        UnaryOperator<JsonNode> reader) {
    static ObjectNode schema(String type, String items) {
        return items.isEmpty() ? Json.object("type", type) : Json.object("type", type, "items", items);
    }

    boolean isArray() {
        return schema.get().has("items");
    }
}
