package dev.bugline.platform.serde;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeException;
import dev.failsafe.RetryPolicy;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Base64;
import java.util.Optional;
import org.apache.avro.Schema;

/** The few calls of Confluent's Schema Registry REST API that a producer and a consumer need. */
public final class RegistryClient implements SchemaIds {
    private static final String MEDIA_TYPE = "application/vnd.schemaregistry.v1+json";
    private static final int SCHEMA_NOT_FOUND = 40403;
    private static final Duration TIMEOUT = Duration.ofSeconds(5);
    private static final ObjectMapper JSON = new ObjectMapper();

    // Registering a schema twice gives the same id, so every call is safe to repeat.
    private static final RetryPolicy<HttpResponse<String>> RETRY = RetryPolicy.<HttpResponse<String>>builder()
            .handle(IOException.class)
            .handleResultIf(reply -> reply != null && (reply.statusCode() >= 500 || reply.statusCode() == 429))
            .withBackoff(Duration.ofMillis(100), Duration.ofSeconds(1))
            .withMaxRetries(3)
            .build();

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(TIMEOUT)
            .build();
    private final String base;
    private final boolean registers;
    private final Optional<String> authorization;

    /** The credentials are {@code user:password}. A client that does not register only looks schemas up. */
    public RegistryClient(URI url, Optional<String> credentials, boolean registers) {
        this.registers = registers;
        this.base = url.toString().replaceFirst("/$", "");
        this.authorization =
                credentials.map(pair -> "Basic " + Base64.getEncoder().encodeToString(pair.getBytes(UTF_8)));
    }

    @Override
    public String kind() {
        return "registry";
    }

    @Override
    public int idOf(String subject, Schema schema) {
        String body = JSON.createObjectNode().put("schema", schema.toString()).toString();
        HttpResponse<String> reply =
                send(request("/subjects/" + URLEncoder.encode(subject, UTF_8) + (registers ? "/versions" : ""))
                        .header("Content-Type", MEDIA_TYPE)
                        .POST(HttpRequest.BodyPublishers.ofString(body)));
        JsonNode id = parse(reply).path("id");
        if (reply.statusCode() != 200 || !id.isInt()) {
            throw refusal((registers ? "register " : "find the schema of ") + subject, reply);
        }
        return id.intValue();
    }

    @Override
    public Optional<Schema> schemaOf(int id) {
        HttpResponse<String> reply = send(request("/schemas/ids/" + id));
        JsonNode body = parse(reply);
        // Any other 404 may come from a proxy, and must not turn good events into dead letters.
        if (body.path("error_code").asInt() == SCHEMA_NOT_FOUND) {
            return Optional.empty();
        }
        if (reply.statusCode() != 200 || !body.path("schema").isTextual()) {
            throw refusal("give schema " + id, reply);
        }
        return body.path("schemaType").asText("AVRO").equals("AVRO")
                ? Optional.of(new Schema.Parser().parse(body.path("schema").textValue()))
                : Optional.empty();
    }

    private HttpRequest.Builder request(String path) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(base + path)).timeout(TIMEOUT).header("Accept", MEDIA_TYPE);
        authorization.ifPresent(value -> request.header("Authorization", value));
        return request;
    }

    private HttpResponse<String> send(HttpRequest.Builder request) {
        try {
            return Failsafe.with(RETRY).get(() -> http.send(request.build(), HttpResponse.BodyHandlers.ofString()));
        } catch (FailsafeException e) {
            throw new UncheckedIOException(
                    "The Schema Registry at %s cannot be reached: %s".formatted(base, e.getCause()),
                    new IOException(e));
        }
    }

    private static JsonNode parse(HttpResponse<String> reply) {
        try {
            return JSON.readTree(reply.body());
        } catch (JsonProcessingException e) {
            return JSON.createObjectNode().put("message", "the reply is not JSON");
        }
    }

    private UncheckedIOException refusal(String wish, HttpResponse<String> reply) {
        String message = "The Schema Registry at %s would not %s: HTTP %d, %s"
                .formatted(
                        base,
                        wish,
                        reply.statusCode(),
                        parse(reply).path("message").asText("no reason given"));
        return new UncheckedIOException(message, new IOException(message));
    }
}
