package dev.bugline.jira.domain;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bugline.events.Marker;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A ticket's marker in Jira: an issue property where that lasts, and the footer of the description everywhere. */
public final class Markers {
    /** The property's name. It can never change. */
    public static final String PROPERTY = "bugline";

    private static final Pattern ID = Pattern.compile("[pr]-[0-9a-f]{32}");

    private Markers() {}

    static JsonNode property(Marker marker) {
        ObjectNode value = Json.object("problem", marker.getProblemId(), "aliases", marker.getAliases());
        if (marker.getReportId() != null) {
            value.put("report", marker.getReportId());
        }
        return Json.object("key", PROPERTY, "value", value);
    }

    /** Anyone who may edit an issue can write its properties, so only ids are taken from there. */
    public static Optional<Marker> inProperty(JsonNode issue) {
        JsonNode value = issue.path("properties").path(PROPERTY);
        List<String> aliases = value.path("aliases")
                .valueStream()
                .flatMap(alias -> id(alias).stream())
                .toList();
        return id(value.path("problem"))
                .map(problem -> new Marker(problem, id(value.path("report")).orElse(null), aliases));
    }

    private static Optional<String> id(JsonNode node) {
        return Optional.of(node.asText()).filter(ID.asMatchPredicate());
    }
}
