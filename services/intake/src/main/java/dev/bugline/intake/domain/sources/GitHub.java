package dev.bugline.intake.domain.sources;

import static dev.bugline.intake.domain.sources.Json.text;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bugline.events.SectionKind;
import dev.bugline.intake.domain.markup.Dialect;
import dev.bugline.intake.domain.report.Candidate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** GitHub's issues, from its webhook, its REST API or its command line. */
final class GitHub {
    private static final Pattern ADDRESS = Pattern.compile("/([^/]++/[^/]++)/(?:issues|pull)/(\\d++)$");
    private static final int MAX_COMMENTS = 50;

    private GitHub() {}

    static boolean isPayload(JsonNode value) {
        boolean issue = value.has("number")
                && value.has("title")
                && (value.has("html_url") || value.has("url") || value.has("state") || value.has("createdAt"));
        return issue
                || value.path("issue").has("number")
                || value.has("zen")
                || (value.path("sender").isObject() && !value.has("title"));
    }

    static Candidate read(JsonNode value) {
        if (value.has("zen")) {
            return Candidate.skipped("GitHub ping", "is a ping, not an issue");
        }
        boolean delivered = value.path("issue").isObject();
        if (!delivered && !value.has("title")) {
            return Candidate.skipped("GitHub event", "is not about an issue");
        }
        JsonNode issue = delivered ? value.path("issue") : value;
        String action = text(value, "action");
        // A reopening is a new occurrence, so it must not have the opening's time and thus its id.
        Candidate candidate = issue(issue)
                .created(
                        action.equals("reopened") ? text(issue, "updated_at") : text(issue, "created_at", "createdAt"));
        if (issue.hasNonNull("pull_request") || text(issue, "html_url", "url").contains("/pull/")) {
            return candidate.skip("is a pull request");
        }
        if (value.has("comment")) {
            return candidate.skip("is a comment on an issue");
        }
        if (!action.isEmpty() && !action.equals("opened") && !action.equals("reopened")) {
            return candidate.skip("was " + action + ", and only an opened or reopened issue is a report");
        }
        return text(issue, "state").strip().equalsIgnoreCase("closed") ? candidate.skip("is closed") : candidate;
    }

    private static Candidate issue(JsonNode issue) {
        String address = text(issue, "html_url", "url");
        Matcher place = ADDRESS.matcher(address);
        Candidate candidate = new Candidate("github")
                .sourceId((place.find() ? place.group(1) : "") + "#" + text(issue, "number"))
                .title(text(issue, "title"))
                .body(text(issue, "body"))
                .writtenIn(Dialect.MARKDOWN)
                .type(text(issue, "type/name"))
                .labels(Json.names(issue.path("labels")))
                .identity("github", address)
                .link(address);
        Json.elements(issue.path("comments")).stream()
                .limit(MAX_COMMENTS)
                .forEach(comment -> candidate.prose(SectionKind.OTHER, "Comment", text(comment, "body")));
        return candidate;
    }
}
