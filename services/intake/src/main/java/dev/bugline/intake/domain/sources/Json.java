package dev.bugline.intake.domain.sources;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import dev.bugline.intake.domain.Texts;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads trees in which any member may be missing, null or of another type. */
final class Json {
    private Json() {}

    /** The first of the members that has a simple value that is not blank. A name with "/" is a path. */
    static String text(JsonNode node, String... names) {
        for (String name : names) {
            String text = text(name.contains("/") ? node.at("/" + name) : node.path(name));
            if (!text.isBlank()) {
                return text;
            }
        }
        return "";
    }

    static String text(JsonNode value) {
        if (value.isFloatingPointNumber() && Double.isFinite(value.doubleValue())) {
            return value.decimalValue().stripTrailingZeros().toPlainString();
        }
        return value.isValueNode() && !value.isNull() ? value.asText() : "";
    }

    /** The members with simple values, by name, so that their order changes nothing. */
    static Map<String, String> members(JsonNode object) {
        Map<String, String> members = new TreeMap<>();
        object.properties().forEach(member -> members.put(member.getKey(), text(member.getValue())));
        return members;
    }

    /** A list of strings, of objects with a name, or in one string. */
    static List<String> names(JsonNode list) {
        if (!list.isArray()) {
            return Texts.entries(text(list));
        }
        return elements(list).stream()
                .map(entry -> entry.isObject() ? text(entry, "name") : text(entry))
                .toList();
    }

    static List<JsonNode> elements(JsonNode array) {
        return array.isArray() ? Streams.stream(array).toList() : List.of();
    }

    /** The first of the members that is an object, or a missing node. */
    static JsonNode object(JsonNode node, String... names) {
        for (String name : names) {
            if (node.path(name).isObject()) {
                return node.path(name);
            }
        }
        return node.path(0);
    }
}
