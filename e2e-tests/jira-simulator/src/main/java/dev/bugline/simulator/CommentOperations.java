package dev.bugline.simulator;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Map;

/** Comments and their properties. */
final class CommentOperations {
    private final Site site;

    CommentOperations(Site site) {
        this.site = site;
    }

    Reply list(Request request) {
        Issue issue = site.issue(request, request.argument(0));
        List<Comment> ordered = switch (request.parameter("orderBy").strip()) {
            case "", "created", "+created" -> issue.comments;
            case "-created" -> Lists.reverse(issue.comments);
            default -> throw Refusal.of(400, "The field to order by should be one of [created].");
        };
        return Reply.ok(Page.of(ordered, site, request, Page.COMMENTS)
                .json("comments", comment -> write(request, issue, comment)));
    }

    Reply get(Request request) {
        Issue issue = site.issue(request, request.argument(0));
        return Reply.ok(write(request, issue, find(issue, request.argument(1))));
    }

    Reply add(Request request) {
        Issue issue = site.issues.change(
                site.issue(request, request.argument(0)), copy -> addWithinChange(request, copy, request.json()));
        return Reply.json(201, write(request, issue, issue.lastComment()));
    }

    void addWithinChange(Request request, Issue issue, JsonNode comment) {
        if (!request.may(Permission.ADD_COMMENTS, site.projectOf(issue))) {
            throw Refusal.of(400, "You do not have the permission to comment on this issue.");
        }
        if (issue.comments.size() >= site.limits.commentsPerIssue) {
            throw Refusal.of(413, "The issue has reached its limit of " + site.limits.commentsPerIssue + " comments.");
        }
        Map<String, JsonNode> properties = EntityProperties.listedIn(comment);
        site.issues.addComment(
                issue,
                Users.ACCOUNT,
                readBody(request, comment),
                site.faults.discardProperties ? Map.of() : properties);
    }

    Reply update(Request request) {
        Issue issue = site.issues.change(site.issue(request, request.argument(0)), copy -> {
            Comment old = editable(request, copy, request.argument(1), 400);
            replace(
                    copy,
                    old.edited(
                            readBody(request, request.json()),
                            EntityProperties.listedIn(request.json()),
                            copy.updated));
        });
        return Reply.ok(write(request, issue, find(issue, request.argument(1))));
    }

    Reply delete(Request request) {
        site.issues.change(
                site.issueToChange(request, Permission.DELETE_OWN_COMMENTS, 400),
                issue -> issue.removeComment(find(issue, request.argument(1)).id()));
        return Reply.empty(204);
    }

    Reply property(Request request) {
        return EntityProperties.get(find(holder(request), request.argument(0)).properties(), request.argument(1));
    }

    Reply setProperty(Request request) {
        Issue before = holder(request);
        site.issues.changeQuietly(before, issue -> {
            Comment old = editable(request, issue, request.argument(0), 403);
            replace(
                    issue,
                    old.edited(
                            old.stored(),
                            EntityProperties.checked(request.argument(1), request.json()),
                            old.updated()));
        });
        return EntityProperties.replyToSet(find(before, request.argument(0)).properties(), request.argument(1));
    }

    private Issue holder(Request request) {
        return site.issues
                .holderOfComment(request.argument(0))
                .filter(issue -> site.isVisible(request, issue))
                .orElseThrow(() -> noSuchComment(request.argument(0)));
    }

    private Comment editable(Request request, Issue issue, String id, int statusIfForbidden) {
        Comment comment = find(issue, id);
        Permission needed =
                comment.author().equals(Users.ACCOUNT) ? Permission.EDIT_OWN_COMMENTS : Permission.EDIT_ALL_COMMENTS;
        if (!request.may(needed, site.projectOf(issue))) {
            throw Refusal.of(statusIfForbidden, "You do not have the permission to edit this comment.");
        }
        return comment;
    }

    private JsonNode readBody(Request request, JsonNode comment) {
        if (Json.isEmpty(comment.path("body"))) {
            throw Refusal.field("comment", "Comment body can not be empty!");
        }
        try {
            return new FieldReaders(site, request).richText(comment.path("body"));
        } catch (FieldReaders.Invalid invalid) {
            throw Refusal.field("comment", invalid.reason);
        }
    }

    private JsonNode write(Request request, Issue issue, Comment comment) {
        return new IssueJson(site, request)
                .comment(issue, comment, request.parameters("expand").contains("properties"));
    }

    private static void replace(Issue issue, Comment changed) {
        issue.comments = issue.comments.stream()
                .map(comment -> comment.id() == changed.id() ? changed : comment)
                .toList();
    }

    private static Comment find(Issue issue, String id) {
        return issue.comments.stream()
                .filter(comment -> String.valueOf(comment.id()).equals(id))
                .findFirst()
                .orElseThrow(() -> noSuchComment(id));
    }

    private static Refusal noSuchComment(String id) {
        return Refusal.of(404, "Can not find a comment for the id: " + id + ".");
    }
}
