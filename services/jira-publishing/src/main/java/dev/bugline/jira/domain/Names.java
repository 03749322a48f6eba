package dev.bugline.jira.domain;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Matches the names that people and sites give to types, priorities, options and the like. */
public final class Names {
    private static final List<String> MEMBERS = List.of("id", "name", "untranslatedName", "value", "key", "fieldId");

    private Names() {}

    /** The choice that has the first of these names or ids that any has. */
    public static Optional<JsonNode> find(Collection<JsonNode> choices, List<String> names) {
        return names.stream()
                .map(Names::plain)
                .flatMap(name -> choices.stream()
                        .filter(choice -> MEMBERS.stream()
                                .anyMatch(member -> choice.hasNonNull(member)
                                        && plain(choice.get(member).asText()).equals(name))))
                .findFirst();
    }

    public static String listed(Collection<JsonNode> choices) {
        return choices.stream()
                .map(choice ->
                        choice.path(choice.has("name") ? "name" : "value").asText())
                .collect(Collectors.joining(", "));
    }

    /** Without the differences of case and of apostrophes. */
    public static String plain(String name) {
        return name.strip().toLowerCase(Locale.ROOT).replace('’', '\'');
    }
}
