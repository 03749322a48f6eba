package dev.bugline.simulator;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The fields of one project and issue type, as createmeta lists them and as creates and edits are held to them. */
final class Screen {
    private static final ImmutableSet<String> ALWAYS_REQUIRED = ImmutableSet.of("project", "issuetype", "summary");

    private final Site site;
    private final Project project;
    private final JsonNode type;
    private final FieldReaders readers;
    private final Map<String, Field> fields = new LinkedHashMap<>();

    Screen(Site site, Request request, Project project, JsonNode type) {
        this.site = site;
        this.project = project;
        this.type = type;
        this.readers = new FieldReaders(site, request);
        addSystemFields();
        for (Project.CustomField custom : project.customFields.values()) {
            fields.put(
                    custom.id(),
                    new Field(
                            custom.id(),
                            custom.name(),
                            () -> custom.shape().schema(custom.id()),
                            custom.options(),
                            readers.custom(custom)));
        }
    }

    private void addSystemFields() {
        add("project", "Project", "project", "", List.of(project.reference), unused -> project.reference);
        add(
                "issuetype",
                "Issue Type",
                "issuetype",
                "",
                List.of(type),
                value -> project.type(value).orElseThrow(FieldReaders.invalid("Specify a valid issue type")));
        add("summary", "Summary", "string", "", List.of(), FieldReaders::summary);
        add("description", "Description", "string", "", List.of(), readers::richText);
        add("environment", "Environment", "string", "", List.of(), readers::richText);
        add("labels", "Labels", "array", "string", List.of(), FieldReaders.each(FieldReaders::label));
        add(
                "components",
                "Components",
                "array",
                "component",
                project.components,
                FieldReaders.each(FieldReaders.oneOf(project.components, "component")));
        add("duedate", "Due date", "date", "", List.of(), FieldReaders::date);
        if (!project.priorities.isEmpty()) {
            add(
                    "priority",
                    "Priority",
                    "priority",
                    "",
                    project.priorities,
                    FieldReaders.oneOf(project.priorities, "priority"));
        }
        if (project.grants(Permission.ASSIGN_ISSUES)) {
            add("assignee", "Assignee", "user", "", List.of(), readers::user);
        }
        if (project.grants(Permission.SET_ISSUE_SECURITY) && !project.securityLevels.isEmpty()) {
            add(
                    "security",
                    "Security Level",
                    "securitylevel",
                    "",
                    project.securityLevels,
                    FieldReaders.oneOf(project.securityLevels, "security level"));
        }
        // Data Center joins epics through a custom field; there, only sub-tasks have a parent.
        if (site.isCloud() || isSubtask()) {
            add("parent", "Parent", "issuelink", "", List.of(), value -> readers.parent(value, project, type));
        }
    }

    private void add(
            String id,
            String name,
            String valueType,
            String items,
            List<JsonNode> allowed,
            UnaryOperator<JsonNode> reader) {
        fields.put(id, new Field(id, name, () -> Field.schema(valueType, items).put("system", id), allowed, reader));
    }

    Collection<Field> allFields() {
        return fields.values();
    }

    List<ObjectNode> createMeta() {
        return fields.values().stream()
                .filter(field -> !project.offScreen.contains(field.id()))
                .map(this::describe)
                .toList();
    }

    private ObjectNode describe(Field field) {
        Optional<JsonNode> fallback = defaultOf(field);
        ObjectNode meta = Json.object(
                "fieldId",
                field.id(),
                "name",
                field.name(),
                "schema",
                field.schema().get(),
                "required",
                isRequired(field),
                "hasDefaultValue",
                fallback.isPresent(),
                "operations",
                field.isArray() ? List.of("add", "set", "remove") : List.of("set"));
        if (site.isCloud()) {
            meta.put("key", field.id());
        }
        if (!field.allowedValues().isEmpty() || field.id().equals("components")) {
            meta.set("allowedValues", Json.array(field.allowedValues()));
        }
        fallback.ifPresent(value -> meta.set("defaultValue", value));
        return meta;
    }

    /** The stored fields of a new issue. */
    Map<String, JsonNode> readCreate(JsonNode details) {
        Map<String, String> errors = new LinkedHashMap<>();
        Map<String, JsonNode> values = read(details, Map.of(), true, errors);
        for (Field field : fields.values()) {
            if (Json.isEmpty(values.getOrDefault(field.id(), NullNode.instance))) {
                defaultOf(field)
                        .ifPresentOrElse(value -> values.put(field.id(), value), () -> noteMissing(field, errors));
            }
        }
        refuseIfAny(errors);
        for (String id : project.requiredByValidator) {
            if (Json.isEmpty(values.getOrDefault(id, NullNode.instance))) {
                throw Refusal.of(400, "A workflow validator needs a value in the field " + id + ".");
            }
        }
        return values;
    }

    /** The fields that an edit changes. Cloud's edits pass over screens. */
    Map<String, JsonNode> readEdit(JsonNode details, Map<String, JsonNode> current) {
        Map<String, String> errors = new LinkedHashMap<>();
        Map<String, JsonNode> values = read(details, current, !site.isCloud(), errors);
        values.forEach((id, value) -> {
            if (Json.isEmpty(value)) {
                noteMissing(requireNonNull(fields.get(id)), errors);
            }
        });
        refuseIfAny(errors);
        return values;
    }

    private Map<String, JsonNode> read(
            JsonNode details, Map<String, JsonNode> current, boolean onScreenOnly, Map<String, String> errors) {
        Map<String, JsonNode> values = new HashMap<>();
        Set<String> ids = new LinkedHashSet<>();
        details.path("fields").fieldNames().forEachRemaining(ids::add);
        details.path("update").fieldNames().forEachRemaining(id -> {
            if (!ids.add(id)) {
                errors.put(id, "Field '" + id + "' cannot appear in both 'fields' and 'update'");
            }
        });
        for (String id : ids) {
            Field field = fields.get(id);
            if (field == null || (onScreenOnly && project.offScreen.contains(id))) {
                errors.put(id, cannotBeSet(id));
                continue;
            }
            try {
                JsonNode given = details.path("fields").path(id);
                values.put(
                        id,
                        given.isMissingNode()
                                ? apply(
                                        field,
                                        details.path("update").path(id),
                                        current.getOrDefault(id, NullNode.instance))
                                : readValue(field, given));
            } catch (FieldReaders.Invalid invalid) {
                errors.put(id, invalid.reason);
            }
        }
        return values;
    }

    static String cannotBeSet(String id) {
        return "Field '" + id + "' cannot be set. It is not on the appropriate screen, or unknown.";
    }

    private static JsonNode readValue(Field field, JsonNode given) {
        return given.isNull() ? given : field.reader().apply(given);
    }

    private static JsonNode apply(Field field, JsonNode operations, JsonNode start) {
        JsonNode value = start;
        for (JsonNode operation : operations) {
            if (operation.has("set")) {
                value = readValue(field, operation.path("set"));
            } else if (field.isArray() && (operation.has("add") || operation.has("remove"))) {
                JsonNode element = field.reader()
                        .apply(Json.array(List.of(operation.path(operation.has("add") ? "add" : "remove"))))
                        .get(0);
                List<JsonNode> elements = new ArrayList<>(Json.elements(value));
                elements.remove(element);
                if (operation.has("add")) {
                    elements.add(element);
                }
                value = Json.array(elements);
            } else {
                throw new FieldReaders.Invalid("The field does not support the operation " + operation);
            }
        }
        return value;
    }

    private Optional<JsonNode> defaultOf(Field field) {
        JsonNode configured = project.defaults.get(field.id());
        if (configured != null) {
            return Optional.of(field.reader().apply(configured));
        }
        return field.id().equals("priority") ? project.defaultPriority() : Optional.empty();
    }

    private void noteMissing(Field field, Map<String, String> errors) {
        if (isRequired(field)) {
            errors.putIfAbsent(
                    field.id(),
                    field.id().equals("summary")
                            ? "You must specify a summary of the issue."
                            : field.name() + " is required.");
        }
    }

    private boolean isRequired(Field field) {
        return ALWAYS_REQUIRED.contains(field.id())
                || project.required.contains(field.id())
                || (field.id().equals("parent") && isSubtask());
    }

    private boolean isSubtask() {
        return type.path("subtask").asBoolean();
    }

    private static void refuseIfAny(Map<String, String> errors) {
        if (!errors.isEmpty()) {
            throw Refusal.fields(errors);
        }
    }
}
