package dev.bugline.simulator;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Someone at Jira's web pages. What they do makes no call, and meets no screen, permission or limit. */
public final class Person {
    /** The person's account id on Cloud, and user name on Data Center. */
    public static final String NAME = "person";

    private final Site site;

    Person(Site site) {
        this.site = site;
    }

    /** Adds an issue to the first project. The description is pasted as plain text. */
    public Issue add(String summary, String description) {
        return add(JiraSimulator.PROJECT, summary, description);
    }

    public Issue add(String projectKey, String summary, String description) {
        Project project = site.addProject(projectKey);
        Map<String, JsonNode> fields = new HashMap<>(textFields(summary, description));
        fields.put("project", project.reference);
        fields.put("reporter", site.users.named(NAME));
        project.types.stream()
                .filter(type -> !type.path("subtask").asBoolean())
                .findFirst()
                .ifPresent(type -> fields.put("issuetype", type));
        project.defaultPriority().ifPresent(priority -> fields.put("priority", priority));
        return site.issues.create(project, fields, Map.of());
    }

    public Issue edit(String key, String summary, String description) {
        return change(key, issue -> issue.set(textFields(summary, description)));
    }

    public Issue label(String key, String... labels) {
        return change(key, issue -> issue.set(Map.of("labels", Json.array(List.of(labels)))));
    }

    /** Changes the issue's type, for instance to Epic. */
    public Issue retype(String key, String typeName) {
        return change(
                key,
                issue -> issue.set(Map.of(
                        "issuetype",
                        site.projectOf(issue)
                                .type(Json.object("name", typeName))
                                .orElseThrow(
                                        () -> new IllegalArgumentException("The project has no type " + typeName)))));
    }

    /** Makes the issue look as if it was created and last touched at that time. */
    public Issue backdate(String key, Instant time) {
        return change(key, issue -> {
            issue.created = time.truncatedTo(ChronoUnit.MILLIS);
            issue.updated = issue.created;
        });
    }

    public Issue startProgress(String key) {
        return enter(key, Status.IN_PROGRESS, NullNode.instance, site.clock.instant());
    }

    /** Closes the issue with a resolution of any name, such as "Done" or "Won't Do", or with none for an empty one. */
    public Issue resolve(String key, String resolution) {
        return resolve(key, resolution, site.clock.instant());
    }

    /** As {@link #resolve(String, String)}, with this resolution date. The issue counts as updated now. */
    public Issue resolve(String key, String resolution, Instant time) {
        return enter(
                key,
                Status.DONE,
                resolution.isEmpty() ? NullNode.instance : site.catalogue.resolution(resolution),
                time);
    }

    public Issue reopen(String key) {
        return enter(key, Status.OPEN, NullNode.instance, site.clock.instant());
    }

    /** Links two issues so that {@code from} duplicates, blocks, clones or relates to {@code to}. */
    public void link(String from, String type, String to) {
        checkArgument(
                Catalogue.find(Catalogue.LINK_TYPES, Json.object("name", type)).isPresent(),
                "There is no link type %s",
                type);
        site.issues.link(type, from, to, Integer.MAX_VALUE);
    }

    /** Links the issue to its original, and resolves it as Duplicate. */
    public Issue closeAsDuplicate(String key, String originalKey) {
        link(key, "Duplicate", originalKey);
        return resolve(key, "Duplicate");
    }

    /** Moves the issue to another project, where it keeps its id and gets a new key. */
    public Issue move(String key, String projectKey) {
        return site.issues.move(key, site.addProject(projectKey));
    }

    /** Gives the issue a security level that hides it from the API's account. */
    public Issue hide(String key) {
        return change(
                key,
                issue -> issue.set(Map.of(
                        "security",
                        site.catalogue.named("security", Issue.HIDDEN_LEVEL).get(0))));
    }

    public void delete(String key) {
        site.issues.delete(key);
    }

    /** Uses up keys, as issues that were created and deleted do. */
    public void skipKeys(String projectKey, int count) {
        site.issues.skipKeys(site.addProject(projectKey), count);
    }

    public Comment comment(String key, String text) {
        return site.issues.comment(site.issues.get(key), NAME, RichText.pasted(text, site.isCloud()), Map.of());
    }

    public void deleteComment(String key, long commentId) {
        change(key, issue -> issue.removeComment(commentId));
    }

    /** Adds a user who can be found and assigned; the name serves as the account id on Cloud. */
    public void invite(String name, String email) {
        site.users.add(name, email);
    }

    private Map<String, JsonNode> textFields(String summary, String description) {
        return Map.of(
                "summary", TextNode.valueOf(summary), "description", RichText.pasted(description, site.isCloud()));
    }

    private Issue enter(String key, Status status, JsonNode resolution, Instant time) {
        return change(key, issue -> issue.enter(site.projectOf(issue).status(status), resolution, time));
    }

    private Issue change(String key, Consumer<Issue> change) {
        return site.issues.change(site.issues.get(key), change);
    }
}
