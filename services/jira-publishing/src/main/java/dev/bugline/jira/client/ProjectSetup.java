package dev.bugline.jira.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ImmutableList;
import dev.bugline.events.Kind;
import dev.bugline.jira.domain.CreateScreen;
import dev.bugline.jira.domain.FieldChoices;
import dev.bugline.jira.domain.JiraFailure;
import dev.bugline.jira.domain.JiraFailure.Effect;
import dev.bugline.jira.domain.Json;
import dev.bugline.platform.settings.Settings;
import java.time.Instant;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the project lets this account do, and what its create screens hold. Safe for many threads. */
public final class ProjectSetup {
    /** Without the first, Bugline could not find its own tickets again. */
    public static final ImmutableList<String> NEEDED = ImmutableList.of("BROWSE_PROJECTS", "CREATE_ISSUES");

    private final Api api;
    private final String project;
    private final FieldChoices choices;
    private Map<Kind, CreateScreen> screens = Map.of();
    private Instant readAt = Instant.EPOCH;

    public ProjectSetup(Api api, String project, Settings settings) {
        this.api = api;
        this.project = project;
        this.choices = JiraSettings.choices(settings);
    }

    /** The projects that the account can see, each with its key and name. */
    public static List<JsonNode> projects(Api api) {
        return api.isCloud() ? api.pages("project/search?action=create", "values") : Json.list(api.get("project"));
    }

    /** Those of these permissions that the account lacks. */
    public List<String> lacking(List<String> permissions) {
        JsonNode granted = api.find(
                        "mypermissions?projectKey=%s&permissions=%s".formatted(project, String.join(",", permissions)))
                .orElseThrow(() -> JiraFailure.unusable(
                        "Jira has no project %s that this account can see. Run `bugline init` to choose one."
                                .formatted(project)))
                .path("permissions");
        return permissions.stream()
                .filter(permission ->
                        !granted.path(permission).path("havePermission").asBoolean())
                .toList();
    }

    public void checkAccess() {
        List<String> lacking = lacking(NEEDED);
        if (!lacking.isEmpty()) {
            api.myself();
            throw JiraFailure.unusable("This account lacks the permission %s in %s. Ask a project administrator for it."
                    .formatted(String.join(" and ", lacking), project));
        }
    }

    /** The screens as they were at that time or later. */
    public synchronized Map<Kind, CreateScreen> screens(Instant notBefore) {
        if (screens.isEmpty() || readAt.isBefore(notBefore)) {
            Instant began = Instant.now();
            try {
                checkAccess();
                screens = read();
            } catch (JiraFailure failure) {
                throw failure.is(Effect.REJECTED)
                        ? JiraFailure.unusable(
                                "Jira will not say what %s takes: %s".formatted(project, failure.reason()))
                        : failure;
            }
            readAt = began;
        }
        return screens;
    }

    private Map<Kind, CreateScreen> read() {
        String path = "issue/createmeta/" + project + "/issuetypes";
        List<JsonNode> types = api.pages(path, "issueTypes", "values", "createMetaIssueType");
        Map<JsonNode, CreateScreen> byType = new HashMap<>();
        Map<Kind, CreateScreen> byKind = new EnumMap<>(Kind.class);
        for (Kind kind : Kind.values()) {
            byKind.put(
                    kind,
                    byType.computeIfAbsent(
                            choices.type(kind, types),
                            type -> CreateScreen.of(
                                    api.deployment(),
                                    project,
                                    type,
                                    api.pages(
                                            path + "/"
                                                    + Api.segment(
                                                            type.path("id").asText()),
                                            "fields",
                                            "values",
                                            "results"),
                                    choices)));
        }
        return byKind;
    }
}
