package dev.bugline.jira.domain;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bugline.events.Kind;
import dev.bugline.events.Priority;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the settings say about new tickets.
 *
 * @param fields values by field id or name
 * @param textLimit the longest description or comment
 */
public record FieldChoices(
        Map<Kind, String> types, Map<Priority, String> priorities, Map<String, JsonNode> fields, int textLimit) {
    private static final List<String> BUGS = List.of("Bug", "Defect", "Issue");
    private static final List<String> TASKS = List.of("Task", "Story", "Development Task");

    /** The type that the settings name, or else a usual one, or else the project's first standard type. */
    public JsonNode type(Kind kind, List<JsonNode> offered) {
        String chosen = types.get(kind);
        if (chosen != null) {
            return Names.find(offered, List.of(chosen))
                    .orElseThrow(() ->
                            JiraFailure.unusable("jira.types names the issue type \"%s\", but the project has only: %s."
                                    .formatted(chosen, Names.listed(offered))));
        }
        List<JsonNode> standard = offered.stream()
                .filter(type -> !type.path("subtask").asBoolean())
                .sorted(Comparator.comparing(type -> type.path("hierarchyLevel").asInt()))
                .toList();
        return Names.find(standard, kind == Kind.BUG ? BUGS : List.of())
                .or(() -> Names.find(standard, TASKS))
                .or(() -> standard.stream().findFirst())
                .orElseThrow(() -> JiraFailure.unusable("The project has no issue type that this account may create."));
    }

    /** Whether the type was taken only because the project has none of the usual names. */
    public boolean isGuess(Kind kind, JsonNode type) {
        return !types.containsKey(kind)
                && Stream.of(BUGS, TASKS)
                        .allMatch(usual -> Names.find(List.of(type), usual).isEmpty());
    }

    /** Only what the project's own scheme offers: a site-wide priority may be refused. */
    public Optional<JsonNode> priority(Priority priority, List<JsonNode> offered) {
        List<String> usual = switch (priority) {
            case HIGHEST -> List.of("Highest", "Blocker", "Critical", "Urgent", "P0", "P1", "High");
            case HIGH -> List.of("High", "Critical", "Major", "P2");
            case MEDIUM -> List.of("Medium", "Normal", "Major", "P3");
            case LOW -> List.of("Low", "Minor", "P4");
        };
        return Names.find(
                offered,
                Stream.concat(Stream.ofNullable(priorities.get(priority)), usual.stream())
                        .toList());
    }
}
