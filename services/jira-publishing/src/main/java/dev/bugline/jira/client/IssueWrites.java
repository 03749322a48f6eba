package dev.bugline.jira.client;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bugline.events.FollowUpKind;
import dev.bugline.jira.domain.BulkOutcome;
import dev.bugline.jira.domain.CreateScreen.NewIssue;
import dev.bugline.jira.domain.JiraFailure;
import dev.bugline.jira.domain.JiraFailure.Effect;
import dev.bugline.jira.domain.Json;
import dev.bugline.jira.domain.Names;
import dev.bugline.jira.domain.Vocabulary;
import dev.bugline.platform.domain.Ids;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The calls that change issues, and the reads that show whether they took effect. Issues are named by id. */
public final class IssueWrites {
    public static final int LARGEST_BATCH = 50;

    private final Api api;
    private final Vocabulary vocabulary;
    private volatile List<JsonNode> linkTypes = List.of();

    public IssueWrites(Api api, Vocabulary vocabulary) {
        this.api = api;
        this.vocabulary = vocabulary;
    }

    /** Fails as rejected only when Jira refused the call as a whole, without naming an element. */
    public BulkOutcome create(List<NewIssue> issues, Instant deadline) {
        List<String> problemIds = issues.stream().map(NewIssue::problemId).toList();
        JsonNode request = Json.object(
                "issueUpdates", issues.stream().map(NewIssue::details).toList());
        try {
            return BulkOutcome.of(problemIds, api.create("issue/bulk", request, deadline))
                    .orElseThrow(IssueWrites::unreadable);
        } catch (JiraFailure failure) {
            if (!failure.is(Effect.REJECTED)) {
                throw failure;
            }
            return BulkOutcome.of(problemIds, failure.body())
                    .orElseThrow(() -> failure.body().path("issues").isEmpty() ? failure : unreadable());
        }
    }

    public List<JsonNode> comments(String issueId) {
        return api.pages(issue(issueId) + "/comment", "comments");
    }

    /** Returns the comment's id. */
    public String addComment(String issueId, JsonNode body, Instant deadline) {
        JsonNode comment = api.create(issue(issueId) + "/comment", Json.object("body", body), deadline);
        return Optional.of(comment.path("id").asText())
                .filter(id -> !id.isEmpty())
                .orElseThrow(IssueWrites::unreadable);
    }

    /** Returns false when the comment is no longer there. */
    public boolean updateComment(String issueId, String commentId, JsonNode body) {
        try {
            api.put("PUT", issue(issueId) + "/comment/" + Api.segment(commentId), Json.object("body", body));
            return true;
        } catch (JiraFailure failure) {
            if (failure.notFound()) {
                return false;
            }
            throw failure;
        }
    }

    public Optional<JsonNode> linkType(FollowUpKind kind) {
        if (vocabulary.linkType(kind, linkTypes).isEmpty()) {
            linkTypes = Json.list(api.get("issueLinkType").path("issueLinkTypes"));
        }
        return vocabulary.linkType(kind, linkTypes);
    }

    /** Jira keeps one link however often it is asked for it. The inward issue is the one that "duplicates". */
    public void link(FollowUpKind kind, String issueId, String otherId) {
        JsonNode type = linkType(kind)
                .orElseThrow(() -> JiraFailure.rejected("The site has no such link type. Set %s or %s to one of: %s."
                        .formatted(
                                JiraSettings.DUPLICATE_LINK.name(),
                                JiraSettings.RELATES_LINK.name(),
                                Names.listed(linkTypes))));
        api.put(
                "POST",
                "issueLink",
                Json.object(
                        "type", Json.object("name", type.path("name")),
                        "inwardIssue", Json.object("id", issueId),
                        "outwardIssue", Json.object("id", otherId)));
    }

    /** The issue with its status and the times of its closing. */
    public JsonNode status(String issueId) {
        return api.get(issue(issueId) + "?fields=status,resolutiondate,statuscategorychangedate");
    }

    public List<JsonNode> transitions(String issueId) {
        return Json.list(api.get(issue(issueId) + "/transitions").path("transitions"));
    }

    public void transition(String issueId, String transitionId, Instant deadline) {
        api.create(
                issue(issueId) + "/transitions", Json.object("transition", Json.object("id", transitionId)), deadline);
    }

    public boolean hasAttachment(String issueId, String name) {
        return api.get(issue(issueId) + "?fields=attachment")
                .path("fields")
                .path("attachment")
                .valueStream()
                .anyMatch(attachment -> attachment.path("filename").asText().equals(name));
    }

    /** The name is Bugline's own, and needs no quoting. */
    public void attach(String issueId, String name, String text, Instant deadline) {
        // Text cannot hold its own hash, so the boundary never occurs in it.
        String boundary = Ids.of("bugline", text);
        String form = """
                --%1$s\r
                Content-Disposition: form-data; name="file"; filename="%2$s"\r
                Content-Type: text/markdown; charset=UTF-8\r
                \r
                %3$s\r
                --%1$s--\r
                """;
        api.create(
                issue(issueId) + "/attachments",
                Map.of("Content-Type", "multipart/form-data; boundary=" + boundary, "X-Atlassian-Token", "no-check"),
                form.formatted(boundary, name, text),
                deadline);
    }

    private static String issue(String issueId) {
        return "issue/" + Api.segment(issueId);
    }

    private static JiraFailure unreadable() {
        return new JiraFailure(Effect.UNKNOWN, "Jira's answer does not say what it made.");
    }
}
