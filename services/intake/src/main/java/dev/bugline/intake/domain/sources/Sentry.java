package dev.bugline.intake.domain.sources;

import static dev.bugline.intake.domain.sources.Json.text;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bugline.events.SectionKind;
import dev.bugline.intake.domain.Texts;
import dev.bugline.intake.domain.report.Candidate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Sentry's alert, issue and legacy webhooks. Variables, headers, cookies and the user are never read. An event's
 * level is how it was logged and not a rating, so only an issue's own priority counts.
 */
final class Sentry {
    private static final Set<String> ACTIVE = Set.of("", "created", "triggered", "unresolved", "critical", "warning");
    private static final Set<String> FINISHED = Set.of("resolved", "ignored", "archived", "muted");
    private static final Pattern ISSUE_ADDRESS = Pattern.compile("/issues/(\\d++)");
    private static final Pattern COMMIT = Pattern.compile("(?:^|[@+])(\\p{XDigit}{40})$");
    private static final int MAX_TAGS = 30;

    private Sentry() {}

    static boolean isPayload(JsonNode value) {
        JsonNode data = value.path("data");
        boolean integration =
                data.isObject() && (data.has("event") || data.has("issue") || data.has("error") || value.has("actor"));
        boolean legacy = value.path("event").isObject()
                && (value.has("project_slug") || value.has("project_name") || value.has("culprit"));
        return (!value.has("body") && (integration || legacy))
                || (value.has("event_id") && (value.has("exception") || value.has("platform")));
    }

    static Candidate read(JsonNode payload) {
        JsonNode data = payload.path("data");
        String action = Texts.key(text(payload, "action"));
        Candidate candidate;
        if (data.path("issue").isObject()) {
            candidate = issue(data.path("issue"));
        } else if (data.path("metric_alert").isObject()) {
            candidate = metricAlert(data, action);
        } else if (data.isObject() && !Json.object(data, "event", "error").isObject()) {
            return Candidate.skipped("Sentry notice", "is about neither an issue nor an event");
        } else {
            JsonNode event = Json.object(data.isObject() ? data : payload, "event", "error");
            candidate = event(event.isObject() ? event : payload, payload);
        }
        return ACTIVE.contains(action) ? candidate : candidate.skip("was " + action + " in Sentry");
    }

    /** The legacy webhook keeps the issue's id and address beside the event. */
    private static Candidate event(JsonNode event, JsonNode payload) {
        String link = Texts.firstOf(text(event, "web_url"), text(payload, "url"));
        Matcher address = ISSUE_ADDRESS.matcher(link + " " + text(event, "issue_url"));
        String issue = Texts.firstOf(
                text(event, "issue_id"),
                payload.has("event") ? text(payload, "id") : "",
                address.find() ? address.group(1) : "");
        Map<String, String> tags = tags(event.path("tags"));
        String release = Texts.firstOf(
                text(event, "release"), tags.getOrDefault("release", ""), tags.getOrDefault("sentry:release", ""));
        String environment = Texts.firstOf(text(event, "environment"), tags.getOrDefault("environment", ""));
        tags.keySet().removeIf(name -> name.startsWith("sentry:") || name.startsWith("user"));
        tags.put("release", release);
        tags.put("environment", environment);
        Matcher commit = COMMIT.matcher(release);
        String title = Texts.firstOf(text(event, "title"), SentryTraces.headline(event), text(payload, "message"));
        String message = text(event, "logentry/formatted", "message", "logentry/message");

        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("Where", Texts.firstOf(text(event, "culprit", "transaction"), text(payload, "culprit")));
        facts.put("Request", (text(event, "request/method") + " " + text(event, "request/url")).strip());
        facts.put("Alert rule", text(payload, "data/triggered_rule", "triggering_rules/0"));
        facts.put("Sentry issue", link);
        Candidate candidate = new Candidate("sentry")
                .sourceId(text(event, "event_id", "id"))
                .title(title)
                .created(text(event, "datetime", "timestamp", "received"))
                .identity("sentry", issue)
                .link(link)
                .environment(environment)
                .commit(commit.find() ? commit.group(1) : "")
                .components(List.of(text(payload, "project_slug")))
                .failure()
                .prose(SectionKind.SUMMARY, "", message.equals(title) ? "" : Texts.shorten(message, 8000))
                .facts(SectionKind.SUMMARY, "", facts);
        SentryTraces.add(event, candidate);
        return candidate.facts(SectionKind.ENVIRONMENT, "Tags", tags);
    }

    private static Candidate issue(JsonNode issue) {
        String link = text(issue, "permalink", "web_url");
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put(
                "Exception",
                Texts.shorten((text(issue, "metadata/type") + " " + text(issue, "metadata/value")).strip(), 4000));
        facts.put("Where", text(issue, "culprit"));
        facts.put("File", text(issue, "metadata/filename"));
        facts.put("Function", text(issue, "metadata/function"));
        facts.put("Level", text(issue, "level"));
        facts.put("Sentry issue", link);
        Map<String, String> reach = new LinkedHashMap<>();
        reach.put("Events", text(issue, "count"));
        reach.put("Users affected", text(issue, "userCount"));
        reach.put("First seen", text(issue, "firstSeen"));
        reach.put("Last seen", text(issue, "lastSeen"));
        Candidate candidate = new Candidate("sentry")
                .sourceId(text(issue, "shortId", "id"))
                .title(text(issue, "title", "metadata/title", "metadata/type"))
                .created(text(issue, "lastSeen", "firstSeen"))
                .rating(text(issue, "priority"))
                .type("bug")
                .identity("sentry", text(issue, "id"))
                .link(link)
                .components(List.of(text(issue, "project/slug")))
                .facts(SectionKind.SUMMARY, "", facts)
                .facts(SectionKind.IMPACT, "Reach", reach);
        String status = Texts.key(text(issue, "status"));
        return FINISHED.contains(status) ? candidate.skip("is " + status + " in Sentry") : candidate;
    }

    private static Candidate metricAlert(JsonNode data, String action) {
        return new Candidate("sentry")
                .sourceId(text(data, "metric_alert/id"))
                .title(text(data, "description_title", "metric_alert/title"))
                .created(text(data, "metric_alert/date_started", "metric_alert/date_detected"))
                .rating(action)
                .type("bug")
                .identity("sentry-metric", text(data, "metric_alert/alert_rule/id"))
                .link(text(data, "web_url"))
                .prose(SectionKind.SUMMARY, "", text(data, "description_text"))
                .facts(SectionKind.EVIDENCE, "", Map.of("Sentry alert", text(data, "web_url")));
    }

    /** Tags come as pairs, as objects with a key and a value, or as one object. */
    private static Map<String, String> tags(JsonNode tags) {
        Map<String, String> all = new TreeMap<>(Json.members(tags));
        for (JsonNode tag : Json.elements(tags).stream().limit(MAX_TAGS).toList()) {
            all.put(
                    tag.isArray() ? text(tag.path(0)) : text(tag, "key"),
                    tag.isArray() ? text(tag.path(1)) : text(tag, "value"));
        }
        return all;
    }
}
