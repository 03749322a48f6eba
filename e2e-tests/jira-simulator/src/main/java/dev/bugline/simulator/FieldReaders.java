package dev.bugline.simulator;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.google.common.base.CharMatcher;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Checks submitted field values, and gives them the form in which Jira returns them. */
final class FieldReaders {
    private static final int LINE_LENGTH = 255;

    /** A value that its field does not take. */
    static final class Invalid extends RuntimeException {
        private static final long serialVersionUID = 1;

        final String reason;

        Invalid(String reason) {
            super(reason, null, false, false);
            this.reason = reason;
        }
    }

    private final Site site;
    private final Request request;

    FieldReaders(Site site, Request request) {
        this.site = site;
        this.request = request;
    }

    UnaryOperator<JsonNode> custom(Project.CustomField field) {
        return switch (field.shape()) {
            case TEXT -> FieldReaders::line;
            case PARAGRAPH -> this::richText;
            case NUMBER -> value -> require(value, value.isNumber(), "Operation value must be a number");
            case DATE -> FieldReaders::date;
            case SELECT -> oneOf(field.options(), field.name());
            case MULTI_SELECT -> each(oneOf(field.options(), field.name()));
            case LABELS -> each(FieldReaders::label);
            case USER -> this::user;
            case APP_ACCOUNT ->
                value -> oneOf(field.options(), field.name())
                        .apply(Json.object(
                                "id",
                                require(
                                                value,
                                                value.isIntegralNumber(),
                                                "Can not deserialize instance of java.lang.Long")
                                        .asText()));
        };
    }

    /** ADF for version 3 of the API, and a string of wiki markup for version 2. */
    JsonNode richText(JsonNode value) {
        int limit = site.limits.textLength;
        if (request.version() == 2) {
            return require(
                    value,
                    text(value).length() <= limit,
                    String.format(
                            Locale.ROOT,
                            "The entered text is too long. It exceeds the allowed limit of %,d characters.",
                            limit));
        }
        require(
                value,
                value.isObject(),
                "Operation value must be an Atlassian Document (see the Atlassian Document Format)");
        if (!AdfStructure.isValid(value)) {
            throw Refusal.of(400, "INVALID_INPUT");
        }
        JsonNode packed = Json.pack(value);
        if (Json.packedText(packed).length() > limit) {
            throw Refusal.of(400, "CONTENT_LIMIT_EXCEEDED");
        }
        return packed;
    }

    JsonNode user(JsonNode value) {
        return site.users
                .referredToBy(value)
                .orElseThrow(invalid("The specified user does not exist or cannot be assigned issues."));
    }

    JsonNode parent(JsonNode value, Project project, JsonNode childType) {
        Issue parent = site.findIssue(
                        request, value.path(value.has("id") ? "id" : "key").asText())
                .orElseThrow(invalid("Could not find issue by id or key."));
        boolean fits = parent.field("issuetype").path("hierarchyLevel").asInt()
                        == childType.path("hierarchyLevel").asInt() + 1
                && (!childType.path("subtask").asBoolean() || parent.project().equals(project.key()));
        return require(
                Json.object("id", String.valueOf(parent.id()), "key", parent.key()),
                fits,
                "Given parent work item does not belong to appropriate hierarchy.");
    }

    static JsonNode summary(JsonNode value) {
        require(
                value,
                CharMatcher.anyOf("\r\n").matchesNoneOf(text(value)),
                "The summary is invalid because it contains newline characters.");
        return require(value, text(value).length() <= LINE_LENGTH, "Summary can't exceed 255 characters.");
    }

    static JsonNode label(JsonNode value) {
        require(
                value,
                CharMatcher.whitespace().matchesNoneOf(text(value)),
                "The label '" + text(value) + "' can't contain spaces.");
        return line(value);
    }

    static JsonNode date(JsonNode value) {
        try {
            return TextNode.valueOf(LocalDate.parse(text(value)).toString());
        } catch (DateTimeParseException e) {
            throw new Invalid("Error parsing date string: " + value.asText());
        }
    }

    static UnaryOperator<JsonNode> oneOf(List<JsonNode> choices, String what) {
        return value -> Catalogue.find(choices, value)
                .orElseThrow(() ->
                        new Invalid("The " + what + " " + value + " is not valid. Specify a valid 'id' or 'name'."));
    }

    static UnaryOperator<JsonNode> each(UnaryOperator<JsonNode> reader) {
        return values -> Json.array(Json.elements(require(values, values.isArray(), "Data was not an array")).stream()
                .map(reader)
                .distinct()
                .toList());
    }

    static Supplier<Invalid> invalid(String reason) {
        return () -> new Invalid(reason);
    }

    private static JsonNode line(JsonNode value) {
        return require(
                value,
                text(value).length() <= LINE_LENGTH,
                "The entered text is too long. It exceeds the allowed limit of 255 characters.");
    }

    private static String text(JsonNode value) {
        return require(value, value.isTextual(), "Operation value must be a string")
                .asText();
    }

    private static JsonNode require(JsonNode value, boolean acceptable, String reason) {
        if (!acceptable) {
            throw new Invalid(reason);
        }
        return value;
    }
}
