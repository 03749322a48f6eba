package dev.bugline.simulator;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Single and bulk create. */
final class CreateOperations {
    private final Site site;

    CreateOperations(Site site) {
        this.site = site;
    }

    Reply single(Request request) {
        return Reply.json(201, create(request, request.json()));
    }

    Reply bulk(Request request) {
        JsonNode inputs = request.json().path("issueUpdates");
        if (inputs.size() > site.limits.bulkSize) {
            Refusal tooMany =
                    Refusal.of(400, "Bulk operations can create at most " + site.limits.bulkSize + " issues.");
            return Reply.json(400, Json.object("issues", List.of(), "errors", List.of(describe(tooMany))));
        }
        List<Integer> positions = IntStream.range(0, inputs.size()).boxed().toList();
        if (request.isPartlyStored()) {
            positions = site.faults.someOf(positions);
        }
        List<JsonNode> created = new ArrayList<>();
        Map<Integer, JsonNode> errors = new TreeMap<>();
        for (int position : shuffledIfAsked(positions)) {
            try {
                created.add(create(request, inputs.path(position)));
            } catch (Refusal refusal) {
                errors.put(position, describe(refusal).put("failedElementNumber", position));
            }
        }
        return Reply.json(
                created.isEmpty() ? 400 : 201,
                Json.object("issues", shuffledIfAsked(created), "errors", errors.values()));
    }

    private static ObjectNode describe(Refusal refusal) {
        return Json.object("status", refusal.status(), "elementErrors", refusal.errors());
    }

    private <T> List<T> shuffledIfAsked(List<T> items) {
        return site.faults.shuffleBulkReplies ? site.faults.shuffled(items) : items;
    }

    private JsonNode create(Request request, JsonNode details) {
        JsonNode named = details.path("fields").path("project");
        Project project = site.findProject(
                        request, named.path(named.has("id") ? "id" : "key").asText())
                .filter(found -> found.grants(Permission.CREATE_ISSUES))
                .orElseThrow(() -> Refusal.field(
                        "project",
                        "The target project doesn't exist or you don't have permission to create issues in it."));
        JsonNode type = project.type(details.path("fields").path("issuetype"))
                .orElseThrow(() -> Refusal.field("issuetype", "Specify a valid issue type"));
        Map<String, JsonNode> fields = new Screen(site, request, project, type).readCreate(details);
        Map<String, JsonNode> properties = EntityProperties.listedIn(details);
        Faults faults = site.faults;
        if (!faults.rejectedSummary.isEmpty()
                && requireNonNull(fields.get("summary")).asText().contains(faults.rejectedSummary)) {
            throw Refusal.of(400, "A workflow validator rejected this issue.");
        }
        if (faults.discardLabels) {
            fields.remove("labels");
        }
        fields.put("reporter", site.users.named(Users.ACCOUNT));
        return new IssueJson(site, request)
                .reference(site.issues.create(project, fields, faults.discardProperties ? Map.of() : properties));
    }
}
