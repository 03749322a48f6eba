package dev.bugline.simulator;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.OutputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Cloud's OpenAPI document and the ADF schema, ready to validate against. */
final class AtlassianDocuments {
    private static final String OPEN_API = "urn:jira:openapi";
    private static final String ADF = "urn:jira:adf";
    private static final String JSON_SCHEMA = "/content/application~1json/schema";
    private static final int FAULTS_SHOWN = 3;

    private final JsonNode openApi;
    private final SchemaRegistry registry;

    AtlassianDocuments(Path folder) {
        String openApiText = read(folder.resolve("jira-cloud-v3.openapi.json"));
        Map<String, String> documents =
                Map.of(OPEN_API, openApiText, ADF, checkingTypeFirst(read(folder.resolve("adf-full.schema.json"))));
        // Jira's timestamps have no colon in the offset, and so break the document's own date-time format.
        SchemaRegistryConfig config =
                SchemaRegistryConfig.builder().formatAssertionsEnabled(false).build();
        openApi = Json.parse(openApiText);
        registry = SchemaRegistry.withDefaultDialect(
                SpecificationVersion.DRAFT_4,
                builder -> builder.schemas(documents).schemaRegistryConfig(config));
    }

    /**
     * The same schema, with each node's rules applied only once its type has matched. As published, every branch of an
     * anyOf descends into the content, which takes time exponential in the depth. Draft 7 has the if-then that this needs.
     */
    private static String checkingTypeFirst(String adfSchema) {
        ObjectNode schema = (ObjectNode) Json.parse(adfSchema);
        for (Map.Entry<String, JsonNode> definition : schema.path("definitions").properties()) {
            JsonNode type = definition.getValue().at("/properties/type");
            if (!type.isMissingNode()) {
                JsonNode hasType = Json.object(
                        "type", "object", "required", List.of("type"), "properties", Json.object("type", type));
                definition.setValue(Json.object("if", hasType, "then", definition.getValue(), "else", hasType));
            }
        }
        return schema.put("$schema", "http://json-schema.org/draft-07/schema#").toString();
    }

    List<String> faultsOfRequest(Request request) {
        String pointer = pointerTo(request);
        JsonNode operation = openApi.at(pointer);
        List<String> faults = new ArrayList<>();
        if (operation.isMissingNode()) {
            return faults;
        }
        List<String> parameters = Json.elements(operation.path("parameters")).stream()
                .map(parameter -> parameter.path("name").asText())
                .toList();
        request.query().keySet().stream()
                .filter(name -> !parameters.contains(name))
                .forEach(name -> faults.add("unknown query parameter '" + name + "'"));
        if (!openApi.at(pointer + "/requestBody" + JSON_SCHEMA).isMissingNode()) {
            try {
                faults.addAll(faultsOf(request.json(), pointer + "/requestBody" + JSON_SCHEMA));
            } catch (Refusal unreadable) {
                faults.add("the body is not JSON");
            }
        }
        return faults;
    }

    List<String> faultsOfReply(Request request, Reply reply) {
        String operation = pointerTo(request);
        String response = operation + "/responses/" + reply.status();
        if (openApi.at(operation).isMissingNode()) {
            return List.of();
        }
        if (openApi.at(response).isMissingNode()) {
            return List.of("status " + reply.status() + " is not documented");
        }
        return openApi.at(response + JSON_SCHEMA).isEmpty()
                ? List.of()
                : faultsOf(Json.parse(reply.body()), response + JSON_SCHEMA);
    }

    private List<String> faultsOf(JsonNode body, String pointer) {
        String fragment = pointer.replace("{", "%7B").replace("}", "%7D");
        List<String> faults = new ArrayList<>(validate(body, OPEN_API + "#" + fragment));
        addAdfFaults(body, faults);
        return faults;
    }

    /** The OpenAPI document leaves rich text untyped, so documents are found by their shape. */
    private void addAdfFaults(JsonNode node, List<String> faults) {
        if (node.path("type").asText().equals("doc")) {
            validate(node, ADF).forEach(fault -> faults.add("ADF " + fault));
        } else {
            node.forEach(child -> addAdfFaults(child, faults));
        }
    }

    private List<String> validate(JsonNode value, String location) {
        Schema schema = registry.getSchema(SchemaLocation.of(location));
        if (schema.validate(value, OutputFormat.BOOLEAN)) {
            return List.of();
        }
        // Every branch of an anyOf complains; the deepest complaints are nearest to the cause.
        return schema.validate(value).stream()
                .sorted(Comparator.comparingInt(
                        error -> -error.getInstanceLocation().getNameCount()))
                .map(Object::toString)
                .distinct()
                .limit(FAULTS_SHOWN)
                .toList();
    }

    private static String pointerTo(Request request) {
        String path = "/rest/api/3/" + request.endpoint().template(Edition.CLOUD);
        return "/paths/" + path.replace("/", "~1") + "/" + request.method.toLowerCase(Locale.ROOT);
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + file, e);
        }
    }
}
