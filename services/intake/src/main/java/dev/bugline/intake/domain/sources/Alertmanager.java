package dev.bugline.intake.domain.sources;

import static dev.bugline.intake.domain.sources.Json.text;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bugline.events.SectionKind;
import dev.bugline.intake.domain.Texts;
import dev.bugline.intake.domain.report.Candidate;
import dev.bugline.platform.domain.Ids;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Alertmanager's webhook, and Grafana's, which has its shape. Each alert of a group is one candidate. */
final class Alertmanager {
    /** These fire for ever, to show that alerting works. */
    private static final Set<String> HEARTBEATS = Set.of("Watchdog", "DeadMansSwitch", "InfoInhibitor");

    private static final List<String> TEXTS = List.of("summary", "description", "message");

    private Alertmanager() {}

    static boolean isPayload(JsonNode value) {
        return value.path("alerts").isArray() || value.path("labels").has("alertname");
    }

    static List<Candidate> read(JsonNode group) {
        List<JsonNode> alerts = group.has("alerts") ? Json.elements(group.path("alerts")) : List.of(group);
        if (alerts.isEmpty()) {
            return List.of(Candidate.skipped("Alert group", "holds no alerts"));
        }
        List<Candidate> candidates =
                alerts.stream().map(alert -> alert(alert, group)).toList();
        int truncated = group.path("truncatedAlerts").asInt();
        if (truncated > 0) {
            candidates.forEach(candidate -> candidate.warn("is of a group from which the sender cut " + truncated
                    + " alerts; raise the receiver's max_alerts"));
        }
        return candidates;
    }

    private static Candidate alert(JsonNode alert, JsonNode group) {
        JsonNode labels = alert.path("labels");
        JsonNode annotations = alert.path("annotations");
        String name = text(labels, "alertname");
        String summary = Texts.oneLine(text(annotations, "summary", "title"));
        if (name.isEmpty() && summary.isEmpty()) {
            return Candidate.refused("is an alert with neither an \"alertname\" label nor a summary", alert.toString());
        }
        Map<String, String> links = Json.members(annotations);
        links.keySet().removeAll(TEXTS);
        links.put("source", text(alert, "generatorURL"));
        links.put(
                "dashboard",
                Texts.firstOf(text(alert, "panelURL", "dashboardURL"), links.getOrDefault("dashboard", "")));
        Map<String, String> labelSet = Json.members(labels);
        String fingerprint = text(alert, "fingerprint");
        Candidate candidate = new Candidate("alertmanager")
                .sourceId(fingerprint)
                .title(title(name, summary, text(labels, "instance", "pod", "service", "job")))
                .created(text(alert, "startsAt"))
                .rating(text(labels, "priority", "severity"))
                .type("bug")
                .components(List.of(text(labels, "service", "component", "app")))
                .environment(text(labels, "environment", "env"))
                .identity("alertmanager", fingerprint.isEmpty() ? Ids.of("l", labelSet.toString()) : fingerprint)
                .link(text(alert, "generatorURL"))
                .prose(
                        SectionKind.SUMMARY,
                        "",
                        (text(annotations, "description") + "\n\n" + text(annotations, "message")).strip())
                .facts(SectionKind.EVIDENCE, "Alert", links)
                .facts(SectionKind.ENVIRONMENT, "Labels", labelSet);
        String status = Texts.key(Texts.firstOf(text(alert, "status", "status/state"), text(group, "status")));
        if (status.equals("resolved") || status.equals("suppressed")) {
            return candidate.skip("is " + status);
        }
        return HEARTBEATS.contains(name) ? candidate.skip("always fires, to show that alerting works") : candidate;
    }

    private static String title(String name, String summary, String place) {
        String title = name.isEmpty() || summary.isEmpty() || summary.contains(name)
                ? Texts.firstOf(summary, name)
                : name + ": " + summary;
        return title.contains(place) ? title : title + " (" + place + ")";
    }
}
