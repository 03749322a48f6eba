package dev.bugline.simulator;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Reading and changing one issue: its fields, properties, links and status. */
final class IssueOperations {
    private final Site site;
    private final CommentOperations comments;

    IssueOperations(Site site) {
        this.site = site;
        this.comments = new CommentOperations(site);
    }

    Reply get(Request request) {
        Issue issue = site.readIssue(request, request.argument(0)).orElseThrow(Refusal::noSuchIssue);
        return Reply.ok(new IssueJson(site, request).issue(issue, "*all", request.parameters("properties")));
    }

    Reply edit(Request request) {
        Issue edited = site.issues.change(site.issueToChange(request, Permission.EDIT_ISSUES, 400), issue -> {
            JsonNode details = request.json().deepCopy();
            addComments(request, issue, details);
            issue.set(new Screen(site, request, site.projectOf(issue), issue.stored("issuetype"))
                    .readEdit(details, issue.fields));
            issue.properties = Issue.merged(issue.properties, EntityProperties.listedIn(details));
        });
        return request.parameter("returnIssue").equals("true")
                ? Reply.ok(new IssueJson(site, request).issue(edited, "*all", List.of()))
                : Reply.empty(204);
    }

    /** Takes the comments out of an edit's or a transition's {@code update}, and adds them. */
    private void addComments(Request request, Issue issue, JsonNode details) {
        if (details.path("update") instanceof ObjectNode update) {
            update.path("comment")
                    .forEach(operation -> comments.addWithinChange(request, issue, operation.path("add")));
            update.remove("comment");
        }
    }

    Reply propertyKeys(Request request) {
        Set<String> keys = site.issue(request, request.argument(0)).properties.keySet();
        return Reply.ok(Json.object(
                "keys", keys.stream().map(key -> Json.object("key", key)).toList()));
    }

    Reply property(Request request) {
        return EntityProperties.get(
                site.readIssue(request, request.argument(0)).orElseThrow(Refusal::noSuchIssue).properties,
                request.argument(1));
    }

    Reply setProperty(Request request) {
        Issue before = site.issueToChange(request, Permission.EDIT_ISSUES, 403);
        Map<String, JsonNode> property = EntityProperties.checked(request.argument(1), request.json());
        site.issues.changeQuietly(before, issue -> issue.properties = Issue.merged(issue.properties, property));
        return EntityProperties.replyToSet(before.properties, request.argument(1));
    }

    Reply deleteProperty(Request request) {
        site.issues.changeQuietly(site.issueToChange(request, Permission.EDIT_ISSUES, 404), issue -> {
            Map<String, JsonNode> kept = new HashMap<>(issue.properties);
            kept.remove(request.argument(1), EntityProperties.valueOf(kept, request.argument(1)));
            issue.properties = Map.copyOf(kept);
        });
        return Reply.empty(204);
    }

    Reply link(Request request) {
        JsonNode body = request.json();
        Issue from = linkEnd(request, body.path("inwardIssue"));
        Issue to = linkEnd(request, body.path("outwardIssue"));
        JsonNode type = Catalogue.find(Catalogue.LINK_TYPES, body.path("type"))
                .orElseThrow(() -> Refusal.of(404, "No issue link type " + body.path("type") + " found."));
        if (!request.may(Permission.LINK_ISSUES, site.projectOf(from))
                || !request.may(Permission.LINK_ISSUES, site.projectOf(to))) {
            throw Refusal.of(404, "No Link Issue Permission for issue '" + from.key() + "'");
        }
        if (from.id() == to.id()) {
            throw Refusal.of(400, "You cannot link an issue to itself.");
        }
        if (body.has("comment")) {
            site.issues.change(to, issue -> comments.addWithinChange(request, issue, body.path("comment")));
        }
        site.issues.link(type.path("name").asText(), from.key(), to.key(), site.limits.linksPerIssue);
        return Reply.empty(201);
    }

    private Issue linkEnd(Request request, JsonNode reference) {
        return site.issue(
                request, reference.path(reference.has("id") ? "id" : "key").asText());
    }

    Reply transitions(Request request) {
        Issue issue = site.issue(request, request.argument(0));
        Project project = site.projectOf(issue);
        return Reply.ok(Json.object(
                "transitions",
                reachable(issue)
                        .map(status -> Json.object(
                                "id",
                                status.transitionId,
                                "name",
                                project.status(status).path("name"),
                                "to",
                                project.status(status)))
                        .toList()));
    }

    Reply transition(Request request) {
        site.issues.change(site.issue(request, request.argument(0)), issue -> {
            JsonNode details = request.json().deepCopy();
            String id = details.path("transition").path("id").asText();
            Status target = reachable(issue)
                    .filter(status -> status.transitionId.equals(id))
                    .findFirst()
                    .orElseThrow(() -> Refusal.of(400, "Transition id '" + id + "' is not valid for this issue."));
            addComments(request, issue, details);
            issue.enter(
                    site.projectOf(issue).status(target), resolutionFor(target, details.path("fields")), issue.updated);
            issue.properties = Issue.merged(issue.properties, EntityProperties.listedIn(details));
        });
        return Reply.empty(204);
    }

    /** Only the transition to Done has a screen, and only the resolution is on it. */
    private JsonNode resolutionFor(Status target, JsonNode fields) {
        fields.fieldNames().forEachRemaining(id -> {
            if (target != Status.DONE || !id.equals("resolution")) {
                throw Refusal.field(id, Screen.cannotBeSet(id));
            }
        });
        if (fields.has("resolution")) {
            return Catalogue.find(site.catalogue.resolutions(), fields.path("resolution"))
                    .orElseThrow(() -> Refusal.field("resolution", "The resolution is not valid."));
        }
        return target == Status.DONE ? site.catalogue.resolution("Done") : NullNode.instance;
    }

    private Stream<Status> reachable(Issue issue) {
        boolean allowed = site.projectOf(issue).grants(Permission.TRANSITION_ISSUES);
        return Arrays.stream(Status.values())
                .filter(status -> allowed
                        && !status.id.equals(issue.stored("status").path("id").asText()));
    }
}
