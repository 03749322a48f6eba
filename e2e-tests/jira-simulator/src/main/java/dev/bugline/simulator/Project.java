package dev.bugline.simulator;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;

/**
 * A project's configuration. It starts with the types Bug, Task, Story, Epic and Sub-task, the five usual priorities,
 * every system field on the create screen and every permission granted.
 */
public final class Project {
    record CustomField(String id, String name, FieldShape shape, List<JsonNode> options) {}

    private final int id;
    private final String key;
    private final Catalogue catalogue;
    private final Set<Permission> denied = ConcurrentHashMap.newKeySet();
    private final Map<String, String> translations = new ConcurrentHashMap<>();
    private final Map<Status, JsonNode> statuses = new ConcurrentHashMap<>();
    private volatile List<String> typeNames = List.of("Bug", "Task", "Story", "Epic");
    private volatile List<String> subtaskNames = List.of("Sub-task");
    private volatile boolean teamManaged;
    volatile JsonNode reference;
    volatile List<JsonNode> types = List.of();
    volatile List<JsonNode> priorities;
    volatile List<JsonNode> components = List.of();
    volatile List<JsonNode> securityLevels = List.of();
    final Map<String, CustomField> customFields = new ConcurrentSkipListMap<>();
    final Set<String> offScreen = ConcurrentHashMap.newKeySet();
    final Set<String> required = ConcurrentHashMap.newKeySet();
    final Set<String> requiredByValidator = ConcurrentHashMap.newKeySet();
    final Map<String, JsonNode> defaults = new ConcurrentHashMap<>();

    Project(int id, String key, Catalogue catalogue) {
        this.id = id;
        this.key = key;
        this.catalogue = catalogue;
        this.priorities = Catalogue.PRIORITIES.stream().map(catalogue::priority).toList();
        this.reference = referenceNamed(key + " project");
        describeTypes();
    }

    public String key() {
        return key;
    }

    public String id() {
        return String.valueOf(id);
    }

    public Project name(String name) {
        reference = referenceNamed(name);
        return this;
    }

    /** Makes the project {@code next-gen}, with issue type ids of its own. */
    public Project teamManaged() {
        teamManaged = true;
        return describeTypes();
    }

    /** Replaces the standard issue types, which are listed after the sub-task types. */
    public Project issueTypes(String... names) {
        typeNames = List.of(names);
        return describeTypes();
    }

    public Project subtaskTypes(String... names) {
        subtaskNames = List.of(names);
        return describeTypes();
    }

    /**
     * Shows an issue type or a status ("To Do", "In Progress", "Done") and its transition under another name. A
     * translated type name is refused on input.
     */
    public Project translate(String name, String translation) {
        translations.put(name, translation);
        statuses.clear();
        return describeTypes();
    }

    /** Replaces the priority scheme, highest first; the middle one is the default. */
    public Project priorities(String... names) {
        priorities = Arrays.stream(names).map(catalogue::priority).toList();
        return this;
    }

    public Project components(String... names) {
        components = catalogue.named(key + " component", names);
        return this;
    }

    public Project securityLevels(String... names) {
        securityLevels = catalogue.named("security", names);
        return this;
    }

    /** Adds an optional custom field, such as {@code customfield_10050}. Options are for the shapes that choose. */
    public Project customField(String fieldId, String name, FieldShape shape, String... options) {
        checkArgument(
                fieldId.matches("customfield_\\d+"), "A custom field's id is like customfield_10050, not %s", fieldId);
        List<JsonNode> choices = Arrays.stream(options)
                .<JsonNode>map(option -> Json.object("id", catalogue.id(fieldId, option), "value", option))
                .toList();
        customFields.put(fieldId, new CustomField(fieldId, name, shape, choices));
        return this;
    }

    public Project requiredField(String fieldId, String name, FieldShape shape, String... options) {
        return customField(fieldId, name, shape, options).require(fieldId);
    }

    /** Makes system or custom fields required. */
    public Project require(String... fieldIds) {
        Collections.addAll(required, fieldIds);
        return this;
    }

    /** Demands a field at create although createmeta calls it optional. */
    public Project requireByValidator(String fieldId) {
        requiredByValidator.add(fieldId);
        return this;
    }

    public Project makeOptional(String fieldId) {
        required.remove(fieldId);
        requiredByValidator.remove(fieldId);
        return this;
    }

    /** Gives a field a default, written as the JSON that a create would send. */
    public Project defaultValue(String fieldId, String json) {
        defaults.put(fieldId, Json.parse(json));
        return this;
    }

    public Project removeFromScreen(String... fieldIds) {
        Collections.addAll(offScreen, fieldIds);
        return this;
    }

    public Project addToScreen(String fieldId) {
        offScreen.remove(fieldId);
        return this;
    }

    public Project deny(Permission... permissions) {
        Collections.addAll(denied, permissions);
        return this;
    }

    public Project grant(Permission permission) {
        denied.remove(permission);
        return this;
    }

    boolean grants(Permission permission) {
        return !denied.contains(permission);
    }

    boolean isTeamManaged() {
        return teamManaged;
    }

    JsonNode status(Status status) {
        return statuses.computeIfAbsent(status, unused -> status.named(translated(status.englishName)));
    }

    Optional<JsonNode> defaultPriority() {
        List<JsonNode> scheme = priorities;
        return scheme.stream().skip(scheme.size() / 2).findFirst();
    }

    Optional<JsonNode> type(JsonNode reference) {
        String wanted = reference.has("id")
                ? reference.path("id").asText()
                : typeId(reference.path("name").asText());
        return Catalogue.find(types, Json.object("id", wanted));
    }

    private Project describeTypes() {
        types = Stream.concat(
                        subtaskNames.stream().map(name -> describeType(name, true)),
                        typeNames.stream().map(name -> describeType(name, false)))
                .toList();
        return this;
    }

    private JsonNode describeType(String name, boolean subtask) {
        int level = subtask ? -1 : name.equals("Epic") ? 1 : 0;
        return Json.object("id", typeId(name), "name", translated(name), "subtask", subtask, "hierarchyLevel", level);
    }

    private String typeId(String name) {
        return catalogue.id(teamManaged ? key + " type" : "type", name);
    }

    private String translated(String name) {
        return translations.getOrDefault(name, name);
    }

    private JsonNode referenceNamed(String name) {
        return Json.object("id", String.valueOf(id), "key", key, "name", name, "projectTypeKey", "software");
    }
}
