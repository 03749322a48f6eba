package dev.bugline.e2e.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.avro.Schema;

/** Registers and serves schemas as Confluent's REST API does, behind basic authentication. Confluent's own client keeps it honest. */
public final class RegistryStandIn implements AutoCloseable {
    public static final String USER = "registry-user";
    public static final String PASSWORD = "registry-" + "pass:word";

    private static final ObjectMapper JSON = new ObjectMapper();

    /** Far from the bundled ids, so that mixing the two cannot go unnoticed. */
    private static final int FIRST_ID = 7_000;

    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final List<Schema> schemas = new CopyOnWriteArrayList<>();
    private final Set<String> subjects = ConcurrentHashMap.newKeySet();
    private volatile boolean failing;
    private volatile boolean closed;

    public RegistryStandIn() throws IOException {
        server.createContext("/", this::answer);
        server.start();
    }

    public URI url() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort());
    }

    public Map<String, String> environment() {
        return Map.of(
                "BUGLINE_SCHEMA_REGISTRY_URL", url().toString(),
                "BUGLINE_SCHEMA_REGISTRY_USER", USER,
                "BUGLINE_SCHEMA_REGISTRY_PASSWORD", PASSWORD);
    }

    public Set<String> subjects() {
        return subjects;
    }

    /** As an administrator would register it. Returns its id. */
    public int add(String subject, String text) {
        Schema schema = new Schema.Parser().parse(text);
        if (!schemas.contains(schema)) {
            schemas.add(schema);
        }
        subjects.add(subject);
        return FIRST_ID + schemas.indexOf(schema);
    }

    public void refuseRegistration() {
        closed = true;
    }

    private static String schemaIn(HttpExchange exchange) throws IOException {
        return JSON.readTree(exchange.getRequestBody()).path("schema").asText();
    }

    public void fail() {
        failing = true;
    }

    private void answer(HttpExchange exchange) throws IOException {
        String login = "Basic " + Base64.getEncoder().encodeToString((USER + ":" + PASSWORD).getBytes(UTF_8));
        String call =
                exchange.getRequestMethod() + " " + exchange.getRequestURI().getPath();
        Matcher register = Pattern.compile("POST /subjects/(.+)/versions").matcher(call);
        Matcher lookUp = Pattern.compile("POST /subjects/([^/]+)").matcher(call);
        Matcher fetch = Pattern.compile("GET /schemas/ids/(\\d+)").matcher(call);
        if (failing) {
            refuse(exchange, 500, 50001, "Error in the backend data store");
        } else if (!login.equals(exchange.getRequestHeaders().getFirst("Authorization"))) {
            refuse(exchange, 401, 401, "Unauthorized");
        } else if (register.matches() && closed) {
            refuse(exchange, 403, 40301, "User is denied operation Write");
        } else if (register.matches()) {
            reply(exchange, 200, Map.of("id", add(register.group(1), schemaIn(exchange))));
        } else if (lookUp.matches() && subjects.contains(lookUp.group(1))) {
            reply(
                    exchange,
                    200,
                    Map.of("id", FIRST_ID + schemas.indexOf(new Schema.Parser().parse(schemaIn(exchange)))));
        } else if (fetch.matches()) {
            int index = Integer.parseInt(fetch.group(1)) - FIRST_ID;
            if (index >= 0 && index < schemas.size()) {
                reply(exchange, 200, Map.of("schema", schemas.get(index).toString()));
            } else {
                refuse(exchange, 404, 40403, "Schema not found");
            }
        } else {
            refuse(exchange, 404, 404, "HTTP 404 Not Found");
        }
    }

    private static void refuse(HttpExchange exchange, int status, int code, String message) throws IOException {
        reply(exchange, status, Map.of("error_code", code, "message", message));
    }

    private static void reply(HttpExchange exchange, int status, Map<String, Object> body) throws IOException {
        try (exchange) {
            byte[] bytes = JSON.writeValueAsBytes(body);
            exchange.getResponseHeaders().set("Content-Type", "application/vnd.schemaregistry.v1+json");
            exchange.sendResponseHeaders(status, bytes.length);
            exchange.getResponseBody().write(bytes);
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
