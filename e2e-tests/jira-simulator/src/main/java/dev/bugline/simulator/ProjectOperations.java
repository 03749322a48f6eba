package dev.bugline.simulator;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Lists;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** What a client asks about projects and their create screens. */
final class ProjectOperations {
    private static final int PAGE_SIZE = 50;

    private final Site site;

    ProjectOperations(Site site) {
        this.site = site;
    }

    Reply search(Request request) {
        String text = request.parameter("query").toLowerCase(Locale.ROOT);
        List<String> keys = request.parameters("keys");
        List<Project> found = site.visibleProjects(request).stream()
                .filter(project -> keys.isEmpty() || keys.contains(project.key()))
                .filter(project ->
                        !request.parameter("action").equals("create") || project.grants(Permission.CREATE_ISSUES))
                .filter(project -> Stream.of("key", "name")
                        .anyMatch(member -> project.reference
                                .path(member)
                                .asText()
                                .toLowerCase(Locale.ROOT)
                                .contains(text)))
                .toList();
        return Reply.ok(Page.of(found, site, request, PAGE_SIZE).bean(this::describe));
    }

    Reply list(Request request) {
        return Reply.ok(Lists.transform(site.visibleProjects(request), this::describe));
    }

    Reply get(Request request) {
        Project project = project(request, 404);
        return Reply.ok(
                describe(project).setAll(Json.object("issueTypes", project.types, "components", project.components)));
    }

    Reply components(Request request) {
        return Reply.ok(project(request, 404).components);
    }

    Reply componentPage(Request request) {
        return Reply.ok(Page.of(project(request, 404).components, site, request, PAGE_SIZE)
                .bean(Function.identity()));
    }

    Reply priorities(Request request) {
        request.requireLogin();
        List<String> projectIds = request.parameters("projectId");
        List<JsonNode> priorities = projectIds.isEmpty()
                ? site.catalogue.priorities()
                : site.visibleProjects(request).stream()
                        .filter(project -> projectIds.contains(project.id()))
                        .flatMap(project -> project.priorities.stream())
                        .distinct()
                        .toList();
        return Reply.ok(Page.of(priorities, site, request, PAGE_SIZE).bean(Function.identity()));
    }

    Reply statuses(Request request) {
        Project project = project(request, 404);
        List<JsonNode> statuses =
                Arrays.stream(Status.values()).map(project::status).toList();
        return Reply.ok(Lists.transform(
                project.types,
                type -> Json.object(
                        "id",
                        type.path("id"),
                        "name",
                        type.path("name"),
                        "subtask",
                        type.path("subtask"),
                        "self",
                        site.self(request, "issuetype/" + type.path("id").asText()),
                        "statuses",
                        statuses)));
    }

    Reply fields(Request request) {
        Map<String, JsonNode> fields = new LinkedHashMap<>();
        for (Project project : site.visibleProjects(request)) {
            project.types.stream()
                    .limit(1)
                    .flatMap(type -> new Screen(site, request, project, type).allFields().stream())
                    .forEach(field -> {
                        ObjectNode schema = field.schema().get();
                        fields.put(
                                field.id(),
                                Json.object(
                                        "id",
                                        field.id(),
                                        "name",
                                        field.name(),
                                        "custom",
                                        schema.has("custom"),
                                        "schema",
                                        schema));
                    });
        }
        return Reply.ok(fields.values());
    }

    Reply createMetaTypes(Request request) {
        return createMetaPage(request, creatableProject(request).types, "issueTypes");
    }

    Reply createMetaFields(Request request) {
        Project project = creatableProject(request);
        JsonNode type = project.type(Json.object("id", request.argument(1)))
                .orElseThrow(() ->
                        Refusal.of(400, "The issue type " + request.argument(1) + " does not exist in this project."));
        return createMetaPage(request, List.copyOf(new Screen(site, request, project, type).createMeta()), "fields");
    }

    private Reply createMetaPage(Request request, List<JsonNode> rows, String cloudMember) {
        Page<JsonNode> page = Page.of(rows, site, request, PAGE_SIZE);
        return Reply.ok(site.isCloud() ? page.json(cloudMember, Function.identity()) : page.bean(Function.identity()));
    }

    private Project creatableProject(Request request) {
        request.requireLogin();
        Project project = project(request, 400);
        if (!project.grants(Permission.CREATE_ISSUES)) {
            throw Refusal.of(400, "You cannot create issues in this project.");
        }
        return project;
    }

    private Project project(Request request, int statusIfAbsent) {
        return site.findProject(request, request.argument(0))
                .orElseThrow(() -> Refusal.of(
                        statusIfAbsent, "No project could be found with key '" + request.argument(0) + "'."));
    }

    private ObjectNode describe(Project project) {
        ObjectNode json = project.reference.deepCopy();
        return site.isCloud()
                ? json.put("style", project.isTeamManaged() ? "next-gen" : "classic")
                        .put("simplified", project.isTeamManaged())
                : json;
    }
}
