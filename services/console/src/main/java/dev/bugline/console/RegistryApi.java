package dev.bugline.console;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.google.common.primitives.Ints;
import dev.bugline.platform.kafka.Cluster;
import dev.bugline.platform.serde.EventSerde;
import dev.bugline.schemas.SchemaList;
import dev.bugline.schemas.Topic;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The read side of Confluent's Schema Registry REST API over the bundled list, so that Confluent's clients can read the topics. */
final class RegistryApi {
    private static final int SUBJECT_NOT_FOUND = 40401;
    private static final int VERSION_NOT_FOUND = 40402;
    private static final int SCHEMA_NOT_FOUND = 40403;
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    private final Gate gate;
    private final Map<String, String> recordBySubject = new TreeMap<>();

    RegistryApi(Cluster cluster, Gate gate) {
        this.gate = gate;
        for (Topic topic : Topic.values()) {
            topic.schemas()
                    .forEach(schema -> recordBySubject.put(
                            EventSerde.subject(cluster.prefixed(""), topic, schema), schema.getFullName()));
        }
    }

    void addTo(RoutesConfig routes) {
        get(
                routes,
                "/schemas/ids/{id}",
                request -> number(request, "id")
                        .flatMap(SchemaList::schemaOf)
                        .<JsonNode>map(schema -> JSON.objectNode().put("schema", schema.toString()))
                        .orElseGet(() -> notFound(SCHEMA_NOT_FOUND, "Schema not found")));
        get(routes, "/subjects", request -> {
            ArrayNode subjects = JSON.arrayNode();
            recordBySubject.keySet().forEach(subjects::add);
            return subjects;
        });
        get(
                routes,
                "/subjects/{subject}/versions",
                request -> inSubject(request, ids -> {
                    ArrayNode versions = JSON.arrayNode();
                    IntStream.rangeClosed(1, ids.size()).forEach(versions::add);
                    return versions;
                }));
        get(
                routes,
                "/subjects/{subject}/versions/{version}",
                request -> inSubject(request, ids -> version(request, ids)));
    }

    private static JsonNode version(Context request, List<Integer> ids) {
        int version = request.pathParam("version").matches("latest|-1")
                ? ids.size()
                : number(request, "version").orElse(0);
        if (version < 1 || version > ids.size()) {
            return notFound(VERSION_NOT_FOUND, "Version not found");
        }
        int id = ids.get(version - 1);
        return JSON.objectNode()
                .put("subject", request.pathParam("subject"))
                .put("version", version)
                .put("id", id)
                .put("schema", SchemaList.schemaOf(id).orElseThrow().toString());
    }

    private JsonNode inSubject(Context request, Function<List<Integer>, JsonNode> answer) {
        String name = recordBySubject.get(request.pathParam("subject"));
        return name == null ? notFound(SUBJECT_NOT_FOUND, "Subject not found") : answer.apply(SchemaList.idsOf(name));
    }

    private void get(RoutesConfig routes, String path, Function<Context, JsonNode> answer) {
        routes.get(path, request -> {
            gate.byToken(request);
            JsonNode body = answer.apply(request);
            Replies.json(request, body.has("error_code") ? HttpStatus.NOT_FOUND : HttpStatus.OK, body);
        });
    }

    private static Optional<Integer> number(Context request, String parameter) {
        return Optional.ofNullable(Ints.tryParse(request.pathParam(parameter)));
    }

    private static JsonNode notFound(int code, String message) {
        return JSON.objectNode().put("error_code", code).put("message", message);
    }
}
