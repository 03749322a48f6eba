package dev.bugline.simulator;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An issue at one moment. Later changes do not show in it. */
public final class Issue {
    static final String HIDDEN_LEVEL = "Restricted to people";

    // Set only while IssueStore prepares a copy that nobody else can see yet.
    String key;
    Instant created;
    Instant updated;

    @Nullable
    Instant resolved;

    Map<String, JsonNode> fields = Map.of();
    Map<String, JsonNode> properties = Map.of();
    List<Comment> comments = List.of();
    List<Link> links = List.of();
    List<Attachment> attachments = List.of();
    private final long id;

    Issue(long id, String key, Instant created) {
        this.id = id;
        this.key = key;
        this.created = created;
        this.updated = created;
    }

    Issue copy() {
        Issue copy = new Issue(id, key, created);
        copy.updated = updated;
        copy.resolved = resolved;
        copy.fields = fields;
        copy.properties = properties;
        copy.comments = comments;
        copy.links = links;
        copy.attachments = attachments;
        return copy;
    }

    public long id() {
        return id;
    }

    public String key() {
        return key;
    }

    /** The key of the project that holds the issue. */
    public String project() {
        return stored("project").path("key").asText();
    }

    public String summary() {
        return stored("summary").asText();
    }

    /** The description's visible text on Cloud, and its wiki markup on Data Center. */
    public String descriptionText() {
        return RichText.plain(stored("description"));
    }

    public String type() {
        return nameOf("issuetype");
    }

    /** The priority's name, or an empty string. */
    public String priority() {
        return nameOf("priority");
    }

    public String status() {
        return nameOf("status");
    }

    public boolean isDone() {
        return stored("status").path("id").asText().equals(Status.DONE.id);
    }

    /** The resolution's name, or an empty string. */
    public String resolution() {
        return nameOf("resolution");
    }

    public List<String> labels() {
        return Json.elements(stored("labels")).stream().map(JsonNode::asText).toList();
    }

    public List<String> components() {
        return stored("components").findValuesAsText("name");
    }

    /** Any field as the API returns it, such as {@code description} or {@code parent}; a null node if unset. */
    public JsonNode field(String fieldId) {
        return Json.unpack(stored(fieldId)).deepCopy();
    }

    public Map<String, JsonNode> properties() {
        return properties;
    }

    /** A property's value; a missing node if unset. */
    public JsonNode property(String name) {
        return properties.getOrDefault(name, MissingNode.getInstance());
    }

    public List<Comment> comments() {
        return comments;
    }

    /** The links from and to this issue. */
    public List<Link> links() {
        return links;
    }

    public List<Attachment> attachments() {
        return attachments;
    }

    public Instant created() {
        return created;
    }

    public Instant updated() {
        return updated;
    }

    @Override
    public String toString() {
        return key + " " + summary();
    }

    JsonNode stored(String fieldId) {
        return fields.getOrDefault(fieldId, NullNode.instance);
    }

    boolean isHidden() {
        return nameOf("security").equals(HIDDEN_LEVEL);
    }

    long keyRank() {
        return Axis.rank(stored("project").path("id").asText(), key);
    }

    /** The text that a JQL text field covers. */
    String searchableText(String field) {
        return switch (field) {
            case "comment" ->
                String.join("\n", comments.stream().map(Comment::text).toList());
            case "text" ->
                String.join(
                        "\n",
                        searchableText("summary"),
                        searchableText("description"),
                        searchableText("environment"),
                        searchableText("comment"));
            default -> RichText.plain(stored(field));
        };
    }

    Comment lastComment() {
        return comments.get(comments.size() - 1);
    }

    void removeComment(long commentId) {
        comments =
                comments.stream().filter(comment -> comment.id() != commentId).toList();
    }

    void set(Map<String, JsonNode> values) {
        fields = merged(fields, values);
    }

    void enter(JsonNode status, JsonNode resolution, Instant at) {
        set(Map.of("status", status, "resolution", resolution));
        resolved = resolution.isNull() ? null : at;
    }

    static Map<String, JsonNode> merged(Map<String, JsonNode> old, Map<String, JsonNode> changes) {
        return ImmutableMap.<String, JsonNode>builder()
                .putAll(old)
                .putAll(changes)
                .buildKeepingLast();
    }

    static <T> List<T> plus(List<T> items, T item) {
        return ImmutableList.<T>builder().addAll(items).add(item).build();
    }

    private String nameOf(String fieldId) {
        return stored(fieldId).path("name").asText();
    }
}
