package dev.bugline.intake.domain.sources;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bugline.intake.domain.Priorities;
import dev.bugline.intake.domain.report.Candidate;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Bugline's own JSON: an object with a title and a body. Members that it does not know are ignored. */
final class ReportObjects {
    private static final Set<String> MEMBERS =
            Set.of("id", "title", "body", "created", "severity", "labels", "repository");

    private ReportObjects() {}

    static Candidate read(JsonNode object) {
        if (!object.isObject()) {
            return Candidate.refused("is not a JSON object with a \"title\" and a \"body\"", object.toString());
        }
        Map<Column, JsonNode> fields = fields(documented(object));
        JsonNode title = field(fields, Column.TITLE);
        JsonNode body = field(fields, Column.BODY);
        String id = Json.text(field(fields, Column.ID));
        if (title.isContainerNode()
                || body.isObject()
                || Json.elements(body).stream().anyMatch(JsonNode::isContainerNode)) {
            return Candidate.refused(
                            "has a \"%s\" that is not text".formatted(title.isContainerNode() ? "title" : "body"),
                            object.toString())
                    .sourceId(id);
        }
        if (title.isMissingNode() && body.isMissingNode()) {
            return Candidate.refused("has neither a \"title\" nor a \"body\"", object.toString())
                    .sourceId(id);
        }
        return describe(new Candidate("json"), fields)
                .title(Json.text(title))
                .body(
                        body.isArray()
                                ? Json.elements(body).stream().map(Json::text).collect(Collectors.joining("\n"))
                                : Json.text(body))
                .repository(Json.text(field(fields, Column.REPOSITORY)));
    }

    /** A row in Bugline's own shape is promised that its other members mean nothing. Other tools' names count only in other rows. */
    private static JsonNode documented(JsonNode object) {
        if (!object.has("title") || object.path("body").asText("").isBlank()) {
            return object;
        }
        ObjectNode kept = JsonNodeFactory.instance.objectNode();
        object.properties().stream()
                .filter(member -> MEMBERS.contains(member.getKey().toLowerCase(Locale.ROOT)))
                .forEach(member -> kept.set(member.getKey(), member.getValue()));
        return kept;
    }

    /** Sets what front matter and an object have in common. */
    static Candidate describe(Candidate candidate, Map<Column, JsonNode> fields) {
        return candidate
                .sourceId(Json.text(field(fields, Column.ID)))
                .created(Json.text(field(fields, Column.CREATED)))
                .rating(Json.text(field(fields, Column.RATING)))
                .type(Json.text(field(fields, Column.TYPE)))
                .labels(Json.names(field(fields, Column.LABELS)))
                .components(Json.names(field(fields, Column.COMPONENTS)));
    }

    static Map<Column, JsonNode> fields(JsonNode object) {
        Map<Column, JsonNode> fields = new EnumMap<>(Column.class);
        Map<Column, Integer> ranks = new EnumMap<>(Column.class);
        for (Map.Entry<String, JsonNode> member : object.properties()) {
            Column.Named named = Column.named(member.getKey());
            JsonNode value = member.getValue();
            if (named == null
                    || value.isNull()
                    || (value.isTextual() && value.asText().isBlank())) {
                continue;
            }
            // A rating that can be read beats one that cannot, such as a priority of 2 beside a severity of "high".
            boolean unreadable = named.column() == Column.RATING
                    && Priorities.of(Json.text(value)).isEmpty();
            int rank = named.rank() + (unreadable ? 100 : 0);
            if (rank < ranks.getOrDefault(named.column(), Integer.MAX_VALUE)
                    && (named.rank() == 0 || !value.isObject())) {
                ranks.put(named.column(), rank);
                fields.put(named.column(), value);
            }
        }
        return fields;
    }

    static JsonNode field(Map<Column, JsonNode> fields, Column column) {
        return fields.getOrDefault(column, MissingNode.getInstance());
    }
}
