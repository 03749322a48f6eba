package dev.bugline.intake.domain.sources;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bugline.intake.domain.report.Candidate;
import java.util.List;

/** Reads one JSON value as the tool that sent it meant it. Each method returns at least one candidate. */
public final class Payloads {
    private static final List<String> WRAPPERS = List.of("reports", "issues", "items", "bugs", "data");

    private Payloads() {}

    /** Tells the sender from the value's shape. */
    public static List<Candidate> any(JsonNode value) {
        if (Sarif.isLog(value)) {
            return Sarif.read(value);
        }
        if (Alertmanager.isPayload(value)) {
            return alertmanager(value);
        }
        if (Sentry.isPayload(value)) {
            return sentry(value);
        }
        if (GitHub.isPayload(value)) {
            return github(value);
        }
        List<JsonNode> wrapped = wrapped(value);
        return wrapped.isEmpty()
                ? reports(value)
                : wrapped.stream().flatMap(element -> any(element).stream()).toList();
    }

    public static List<Candidate> reports(JsonNode value) {
        List<JsonNode> wrapped = wrapped(value);
        return (wrapped.isEmpty() ? List.of(value) : wrapped)
                .stream().map(ReportObjects::read).toList();
    }

    public static List<Candidate> sentry(JsonNode value) {
        return List.of(Sentry.isPayload(value) ? Sentry.read(value) : notFrom("Sentry", value));
    }

    public static List<Candidate> alertmanager(JsonNode value) {
        return Alertmanager.isPayload(value) ? Alertmanager.read(value) : List.of(notFrom("Alertmanager", value));
    }

    public static List<Candidate> github(JsonNode value) {
        return List.of(GitHub.isPayload(value) ? GitHub.read(value) : notFrom("GitHub", value));
    }

    /** The list in an object such as {"issues": […]}. */
    private static List<JsonNode> wrapped(JsonNode value) {
        if (value.has("title") || value.has("body")) {
            return List.of();
        }
        return WRAPPERS.stream()
                .map(value::path)
                .filter(list -> list.path(0).isObject())
                .findFirst()
                .map(Json::elements)
                .orElse(List.of());
    }

    private static Candidate notFrom(String sender, JsonNode value) {
        return Candidate.refused("is not a payload that " + sender + " sends", value.toString());
    }
}
