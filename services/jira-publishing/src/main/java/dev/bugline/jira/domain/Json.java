package dev.bugline.jira.domain;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.util.Collection;
import java.util.List;

/** Short ways to build and walk JSON. */
public final class Json {
    private static final ObjectMapper MAPPER = new ObjectMapper();

    private Json() {}

    /** From names and values in turn. */
    public static ObjectNode object(Object... members) {
        ObjectNode object = MAPPER.createObjectNode();
        for (int index = 0; index < members.length; index += 2) {
            object.set((String) members[index], tree(members[index + 1]));
        }
        return object;
    }

    public static JsonNode tree(Object value) {
        if (value instanceof Collection<?> values) {
            ArrayNode array = MAPPER.createArrayNode();
            values.forEach(element -> array.add(tree(element)));
            return array;
        }
        if (value instanceof String text) {
            return TextNode.valueOf(text);
        }
        return value instanceof JsonNode node ? node : MAPPER.valueToTree(value);
    }

    public static List<JsonNode> list(JsonNode array) {
        return array.valueStream().toList();
    }

    /** A missing node for anything that is not JSON, such as a proxy's error page. */
    public static JsonNode parse(byte[] bytes) {
        try {
            return MAPPER.readTree(bytes);
        } catch (IOException notJson) {
            return MissingNode.getInstance();
        }
    }
}
