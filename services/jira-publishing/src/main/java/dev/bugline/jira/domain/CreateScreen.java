package dev.bugline.jira.domain;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import dev.bugline.events.Ticket;
import dev.bugline.events.TicketFormatted;
import dev.bugline.jira.domain.markup.Rendered;
import dev.bugline.platform.domain.Footers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The fields that one issue type of the project takes at create, and how a ticket fills them.
 *
 * @param fields their createmeta, by id
 */
public record CreateScreen(
        Deployment deployment, String project, JsonNode type, Map<String, JsonNode> fields, FieldChoices choices) {
    private static final int LONGEST_LINE = 255;
    private static final CharMatcher SPACE = CharMatcher.whitespace().or(CharMatcher.javaIsoControl());
    /** Bugline or Jira sets these on every ticket. */
    private static final ImmutableSet<String> ALWAYS_SET =
            ImmutableSet.of("project", "issuetype", "summary", "description", "reporter");

    /**
     * A ticket as one element of a bulk create.
     *
     * @param cut whether its description was too long, so that the whole must be attached
     */
    public record NewIssue(String problemId, JsonNode details, boolean cut) {}

    /** Refuses a screen on which every ticket would lose its text, or be less private than the settings ask. */
    public static CreateScreen of(
            Deployment deployment, String project, JsonNode type, List<JsonNode> metadata, FieldChoices choices) {
        Map<String, JsonNode> fields = new LinkedHashMap<>();
        metadata.forEach(field -> fields.put(idOf(field), field));
        CreateScreen screen = new CreateScreen(deployment, project, type, fields, choices);
        if (!fields.containsKey("description")) {
            throw screen.lacks("Description");
        }
        if (screen.unused().stream().anyMatch(name -> Names.plain(name).matches("security( level)?"))) {
            throw screen.lacks("Security Level");
        }
        return screen;
    }

    public String typeName() {
        return type.path("name").asText();
    }

    public List<JsonNode> allowed(String fieldId) {
        JsonNode field = fields.get(fieldId);
        return field == null ? List.of() : Json.list(field.path("allowedValues"));
    }

    /** The required fields that neither the settings nor a default fill. */
    public List<JsonNode> unset() {
        Set<String> set = Sets.union(ALWAYS_SET, configured().keySet());
        return fields.values().stream()
                .filter(field -> field.path("required").asBoolean()
                        && !field.path("hasDefaultValue").asBoolean()
                        && !set.contains(idOf(field)))
                .toList();
    }

    /** The fields in the settings that are not on this screen, and so are left out. */
    public List<String> unused() {
        return choices.fields().keySet().stream()
                .filter(name -> named(name).isEmpty())
                .toList();
    }

    /** The settings' values in Jira's shapes, by field id. */
    public Map<String, JsonNode> configured() {
        Map<String, JsonNode> values = new LinkedHashMap<>();
        choices.fields()
                .forEach((name, value) -> named(name)
                        .ifPresent(field -> values.put(idOf(field), FieldValues.shaped(value, field, deployment))));
        return values;
    }

    /** The settings give defaults: what the ticket says about its priority and components comes first. */
    public NewIssue fill(TicketFormatted formatted) {
        Ticket ticket = formatted.getTicket();
        Rendered description = description(formatted, deployment, choices.textLimit());
        ObjectNode values = Json.object().setAll(configured());
        values.set("project", Json.object("key", project));
        values.set("issuetype", FieldValues.reference(type));
        values.put("summary", line(SPACE.trimAndCollapseFrom(ticket.getSummary(), ' ')));
        values.set("description", description.value());
        Optional.ofNullable(ticket.getPriority())
                .flatMap(priority -> choices.priority(priority, allowed("priority")))
                .ifPresent(priority -> values.set("priority", FieldValues.reference(priority)));
        putIfAny(
                values,
                "components",
                ticket.getComponents().stream()
                        .flatMap(name -> Names.find(allowed("components"), List.of(name)).stream())
                        .map(FieldValues::reference));
        putIfAny(
                values,
                "labels",
                Stream.concat(
                                ticket.getLabels().stream(),
                                values.path("labels").valueStream().map(JsonNode::asText))
                        .map(label -> line(SPACE.trimAndCollapseFrom(label, '-')))
                        .filter(label -> !label.isEmpty()));
        JsonNode details =
                Json.object("fields", values, "properties", List.of(Markers.property(formatted.getMarker())));
        return new NewIssue(formatted.getProblemId(), details, description.cut());
    }

    public static Rendered description(TicketFormatted formatted, Deployment deployment, int limit) {
        return deployment
                .markup()
                .render(formatted.getTicket().getDescription(), Footers.of(formatted.getMarker()), limit);
    }

    public static String idOf(JsonNode field) {
        return field.path(field.has("fieldId") ? "fieldId" : "key").asText();
    }

    private void putIfAny(ObjectNode values, String fieldId, Stream<?> elements) {
        List<?> distinct = elements.distinct().toList();
        if (fields.containsKey(fieldId) && !distinct.isEmpty()) {
            values.set(fieldId, Json.tree(distinct));
        }
    }

    private Optional<JsonNode> named(String name) {
        return Names.find(fields.values(), List.of(name));
    }

    private JiraFailure lacks(String field) {
        return JiraFailure.unusable("%s is not on the create screen of %s in %s. Ask a project administrator to add it."
                .formatted(field, typeName(), project));
    }

    private static String line(String text) {
        return Texts.shortened(text, LONGEST_LINE);
    }
}
