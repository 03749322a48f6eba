package dev.bugline.jira.domain;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.primitives.Doubles;
import java.util.List;
import java.util.stream.Stream;

/** Gives a value from the settings the shape that its field takes. A mapping is sent as it is. */
final class FieldValues {
    private static final int PARAGRAPH_LIMIT = 32_767;

    private FieldValues() {}

    static JsonNode shaped(JsonNode value, JsonNode field, Deployment deployment) {
        JsonNode schema = field.path("schema");
        if (!schema.path("type").asText().equals("array")) {
            return element(value, schema.path("type").asText(), field, deployment);
        }
        return Json.tree((value.isArray() ? value.valueStream() : Stream.of(value))
                .map(each -> element(each, schema.path("items").asText(), field, deployment))
                .toList());
    }

    private static JsonNode element(JsonNode value, String type, JsonNode field, Deployment deployment) {
        if (value.isContainerNode() || value.isNull()) {
            return value;
        }
        String text = value.asText();
        return switch (type) {
            case "string" ->
                isRichText(field)
                        ? deployment.markup().render(text, "", PARAGRAPH_LIMIT).value()
                        : Json.tree(text);
            case "number" -> value.isNumber() ? value : Json.tree(requireNonNullElse(Doubles.tryParse(text), text));
            case "user" -> Json.object(deployment == Deployment.CLOUD ? "accountId" : "name", text);
            case "issuelink" -> Json.object("key", text);
            case "option", "option-with-child" -> choice(text, field, "value");
            case "component", "version", "priority", "securitylevel", "group" -> choice(text, field, "name");
            default -> value;
        };
    }

    private static JsonNode choice(String text, JsonNode field, String member) {
        return Names.find(Json.list(field.path("allowedValues")), List.of(text))
                .map(FieldValues::reference)
                .orElseGet(() -> Json.object(member, text));
    }

    static JsonNode reference(JsonNode choice) {
        return Json.object("id", choice.path("id").asText());
    }

    private static boolean isRichText(JsonNode field) {
        JsonNode schema = field.path("schema");
        return schema.path("custom").asText().endsWith(":textarea")
                || schema.path("system").asText().equals("environment");
    }
}
