package dev.bugline.simulator;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.POJONode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.fasterxml.jackson.databind.util.RawValue;
import com.google.common.collect.ImmutableList;
import java.util.Collection;
import java.util.List;

/** Short ways to build and read JSON trees. */
final class Json {
    private static final ObjectMapper MAPPER =
            new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private Json() {}

    /** An object from alternating names and values. */
    static ObjectNode object(Object... members) {
        ObjectNode object = MAPPER.createObjectNode();
        for (int i = 0; i < members.length; i += 2) {
            object.set((String) members[i], of(members[i + 1]));
        }
        return object;
    }

    static ArrayNode array(Iterable<?> elements) {
        ArrayNode array = MAPPER.createArrayNode();
        elements.forEach(element -> array.add(of(element)));
        return array;
    }

    static JsonNode of(Object value) {
        if (value instanceof JsonNode node) {
            return node;
        }
        if (value instanceof String text) {
            return TextNode.valueOf(text);
        }
        return value instanceof Collection<?> elements ? array(elements) : MAPPER.valueToTree(value);
    }

    static List<JsonNode> elements(JsonNode array) {
        return ImmutableList.copyOf(array);
    }

    static JsonNode parse(String text) {
        try {
            return MAPPER.readTree(text);
        } catch (JsonProcessingException e) {
            throw Refusal.of(400, "There was an error parsing JSON. Check that your request body is valid.");
        }
    }

    /** Holds a tree as its text, which takes a tenth of the memory and is written out without any work. */
    static JsonNode pack(JsonNode tree) {
        return new POJONode(new RawValue(tree.toString()));
    }

    static String packedText(JsonNode packed) {
        return ((RawValue) ((POJONode) packed).getPojo()).rawValue().toString();
    }

    static JsonNode unpack(JsonNode node) {
        return node.isPojo() ? parse(packedText(node)) : node;
    }

    static boolean isEmpty(JsonNode value) {
        return value.isMissingNode()
                || value.isNull()
                || (value.isArray() && value.isEmpty())
                || (value.isTextual() && value.asText().isBlank());
    }
}
