package dev.bugline.jira.domain;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bugline.events.Kind;
import dev.bugline.events.Priority;
import dev.bugline.platform.domain.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a create screen and the settings say about how tickets would fare, before any is sent. */
public final class ScreenFindings {
    private static final int MOST_SHOWN = 12;

    private ScreenFindings() {}

    public static List<Finding> of(Kind kind, CreateScreen screen) {
        String type = screen.typeName();
        List<Finding> findings = new ArrayList<>();
        findings.add(
                screen.choices().isGuess(kind, screen.type())
                        ? Finding.warning(
                                "A %1$s is filed as %2$s, the project's first type. To choose, set jira.types: {%1$s: NAME}."
                                        .formatted(Words.lower(kind), type))
                        : Finding.ok("A %s is filed as %s.".formatted(Words.lower(kind), type)));
        screen.unset()
                .forEach(field -> findings.add(Finding.fault("%s requires the field %s. Set jira.fields: {%s: VALUE}.%s"
                        .formatted(
                                type,
                                name(field),
                                CreateScreen.idOf(field),
                                offer(Json.list(field.path("allowedValues")))))));
        screen.configured().forEach((id, value) -> {
            List<JsonNode> allowed = screen.allowed(id);
            (value.isArray() ? value.valueStream() : Stream.of(value))
                    .filter(element -> !allowed.isEmpty() && !isAmong(element, allowed))
                    .forEach(element ->
                            findings.add(Finding.fault("jira.fields gives %s the value %s, which it does not take.%s"
                                    .formatted(
                                            name(requireNonNull(screen.fields().get(id))),
                                            element.isObject()
                                                    ? element.valueStream()
                                                            .findFirst()
                                                            .orElse(element)
                                                    : element,
                                            offer(allowed)))));
        });
        screen.unused()
                .forEach(name -> findings.add(
                        Finding.warning("jira.fields sets %s, which is not on the create screen of %s and is left out."
                                .formatted(name, type))));
        for (String id : List.of("priority", "labels")) {
            if (!screen.fields().containsKey(id)) {
                findings.add(Finding.warning(
                        "The field %s is not on the create screen of %s, and is left out.".formatted(id, type)));
            }
        }
        unmatchedPriorities(screen).ifPresent(findings::add);
        return findings;
    }

    private static Optional<Finding> unmatchedPriorities(CreateScreen screen) {
        List<JsonNode> allowed = screen.allowed("priority");
        List<String> unmatched = Arrays.stream(Priority.values())
                .filter(priority -> screen.choices().priority(priority, allowed).isEmpty())
                .map(Words::lower)
                .toList();
        return allowed.isEmpty() || unmatched.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        Finding.warning("No priority matches %s, so Jira's default is used. Set jira.priorities.%s"
                                .formatted(String.join(", ", unmatched), offer(allowed))));
    }

    /** A mapping that names its choice in a way of its own cannot be judged. */
    private static boolean isAmong(JsonNode value, List<JsonNode> allowed) {
        List<String> names = (value.isObject()
                        ? Stream.of("id", "name", "value").map(value::path)
                        : Stream.of(value))
                .filter(JsonNode::isValueNode)
                .map(JsonNode::asText)
                .toList();
        return value.isNull() || names.isEmpty() || Names.find(allowed, names).isPresent();
    }

    private static String name(JsonNode field) {
        return field.path("name").asText();
    }

    private static String offer(List<JsonNode> allowed) {
        String more = allowed.size() > MOST_SHOWN ? " and more" : "";
        return allowed.isEmpty()
                ? ""
                : " It takes: " + Names.listed(allowed.subList(0, Math.min(MOST_SHOWN, allowed.size()))) + more + ".";
    }
}
