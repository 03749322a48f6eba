package dev.bugline.simulator;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ImmutableList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The named things that projects share, each given an id at its first mention. */
final class Catalogue {
    static final ImmutableList<String> PRIORITIES = ImmutableList.of("Highest", "High", "Medium", "Low", "Lowest");
    static final ImmutableList<JsonNode> LINK_TYPES = ImmutableList.of(
            linkType("10000", "Blocks", "blocks", "is blocked by"),
            linkType("10001", "Cloners", "clones", "is cloned by"),
            linkType("10002", "Duplicate", "duplicates", "is duplicated by"),
            linkType("10003", "Relates", "relates to", "relates to"));

    private final Map<String, String> ids = new HashMap<>();
    private final Map<String, JsonNode> priorities = new LinkedHashMap<>();
    private final Map<String, JsonNode> resolutions = new LinkedHashMap<>();

    Catalogue() {
        PRIORITIES.forEach(this::priority);
        List.of("Done", "Won't Do", "Duplicate", "Cannot Reproduce").forEach(this::resolution);
    }

    synchronized String id(String scope, String name) {
        return ids.computeIfAbsent(scope + "/" + name, unused -> String.valueOf(10_100 + ids.size()));
    }

    List<JsonNode> named(String scope, String... names) {
        return Arrays.stream(names)
                .<JsonNode>map(name -> Json.object("id", id(scope, name), "name", name))
                .toList();
    }

    synchronized JsonNode priority(String name) {
        return priorities.computeIfAbsent(
                name, unused -> Json.object("id", String.valueOf(1 + priorities.size()), "name", name));
    }

    synchronized JsonNode resolution(String name) {
        return resolutions.computeIfAbsent(
                name, unused -> Json.object("id", String.valueOf(10_000 + resolutions.size()), "name", name));
    }

    synchronized List<JsonNode> priorities() {
        return List.copyOf(priorities.values());
    }

    synchronized List<JsonNode> resolutions() {
        return List.copyOf(resolutions.values());
    }

    /** The choice that a reference such as {@code {"id": "3"}} or {@code {"name": "Low"}} means. */
    static Optional<JsonNode> find(List<JsonNode> choices, JsonNode reference) {
        String member = reference.has("id") ? "id" : reference.has("value") ? "value" : "name";
        JsonNode wanted = reference.path(member);
        return choices.stream()
                .filter(choice -> wanted.isTextual() && choice.path(member).equals(wanted))
                .findFirst();
    }

    private static JsonNode linkType(String id, String name, String outward, String inward) {
        return Json.object("id", id, "name", name, "outward", outward, "inward", inward);
    }
}
