package dev.bugline.simulator;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Writes issues and their parts as the API returns them, with the fields and properties that a request names. */
final class IssueJson {
    private static final ImmutableList<String> NAVIGABLE = ImmutableList.of(
            "project",
            "issuetype",
            "summary",
            "description",
            "environment",
            "labels",
            "components",
            "duedate",
            "priority",
            "assignee",
            "reporter",
            "creator",
            "security",
            "status",
            "resolution",
            "resolutiondate",
            "created",
            "updated",
            "issuelinks");
    private static final ImmutableList<String> NOT_NAVIGABLE = ImmutableList.of("comment", "attachment");

    private final Site site;
    private final Request request;

    IssueJson(Site site, Request request) {
        this.site = site;
        this.request = request;
    }

    ObjectNode reference(Issue issue) {
        return Json.object(
                "id",
                String.valueOf(issue.id()),
                "key",
                issue.key(),
                "self",
                site.self(request, "issue/" + issue.id()));
    }

    /** The issue with the fields in the {@code fields} parameter, or else with the operation's default. */
    ObjectNode issue(Issue issue, String defaultFields, List<String> properties) {
        List<String> asked = new ArrayList<>(request.parameters("fields"));
        if (asked.stream().allMatch(name -> name.startsWith("-"))) {
            asked.add(defaultFields);
        }
        if (asked.equals(List.of("id"))
                && properties.isEmpty()
                && site.isCloud()
                && request.endpoint() == Endpoint.SEARCH) {
            return Json.object("id", String.valueOf(issue.id()));
        }
        ObjectNode json = reference(issue);
        ObjectNode fields = Json.object();
        for (String name : select(issue, asked)) {
            fields.set(name, field(issue, name));
        }
        if (!fields.isEmpty()) {
            json.set("fields", fields);
        }
        if (!properties.isEmpty()) {
            ObjectNode values = json.putObject("properties");
            issue.properties.forEach((name, value) -> {
                if ((properties.contains(name) || properties.contains("*all")) && !properties.contains("-" + name)) {
                    values.set(name, value);
                }
            });
        }
        return json;
    }

    private Set<String> select(Issue issue, List<String> asked) {
        Set<String> names = new LinkedHashSet<>(NAVIGABLE);
        names.addAll(issue.fields.keySet());
        names.addAll(site.projectOf(issue).customFields.keySet());
        boolean all = asked.contains("*all");
        if (!all && !asked.contains("*navigable")) {
            names.retainAll(asked);
        }
        NOT_NAVIGABLE.stream().filter(name -> all || asked.contains(name)).forEach(names::add);
        names.removeIf(name -> asked.contains("-" + name));
        return names;
    }

    private JsonNode field(Issue issue, String name) {
        JsonNode stored = issue.stored(name);
        return switch (name) {
            case "description", "environment" -> RichText.forVersion(stored, request.version());
            case "labels", "components" -> Json.array(stored);
            case "creator" -> issue.stored("reporter");
            case "created" -> time(issue.created);
            case "updated" -> time(issue.updated);
            case "resolutiondate" -> issue.resolved == null ? NullNode.instance : time(issue.resolved);
            case "issuelinks" ->
                Json.array(issue.links.stream()
                        .flatMap(link -> link(issue, link).stream())
                        .toList());
            case "attachment" -> Json.array(Lists.transform(issue.attachments, this::attachment));
            case "comment" ->
                Page.first(issue.comments, Math.min(site.limits.pageSize, Page.COMMENTS))
                        .json("comments", comment -> comment(issue, comment, false));
            default -> stored;
        };
    }

    /** An issue's link shows only the other end. */
    private Optional<ObjectNode> link(Issue issue, Link link) {
        JsonNode type = Catalogue.find(Catalogue.LINK_TYPES, Json.object("name", link.type()))
                .orElseThrow();
        return site.findIssue(request, link.otherThan(issue.key())).map(other -> {
            ObjectNode end = reference(other);
            ObjectNode fields = end.putObject("fields");
            List.of("summary", "status", "priority", "issuetype").forEach(name -> fields.set(name, other.stored(name)));
            return Json.object(
                    "id",
                    String.valueOf(link.id()),
                    "type",
                    type,
                    link.from().equals(issue.key()) ? "outwardIssue" : "inwardIssue",
                    end);
        });
    }

    ObjectNode comment(Issue issue, Comment comment, boolean withProperties) {
        ObjectNode author = site.users.named(comment.author());
        ObjectNode json = Json.object(
                "id",
                String.valueOf(comment.id()),
                "self",
                site.self(request, "issue/" + issue.id() + "/comment/" + comment.id()),
                "author",
                author,
                "updateAuthor",
                author,
                "body",
                RichText.forVersion(comment.stored(), request.version()),
                "created",
                time(comment.created()),
                "updated",
                time(comment.updated()));
        if (withProperties) {
            ArrayNode properties = json.putArray("properties");
            comment.properties().forEach((key, value) -> properties.add(Json.object("key", key, "value", value)));
        }
        return json;
    }

    ObjectNode attachment(Attachment attachment) {
        return Json.object(
                "id",
                String.valueOf(attachment.id()),
                "filename",
                attachment.filename(),
                "mimeType",
                attachment.mimeType(),
                "size",
                attachment.size(),
                "created",
                time(attachment.created()),
                "author",
                site.users.named(Users.ACCOUNT));
    }

    private static JsonNode time(Instant time) {
        return TextNode.valueOf(SiteClock.format(time));
    }
}
