package dev.bugline.simulator;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.primitives.Ints;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.URI;
import java.net.URLDecoder;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An HTTP request, read in full. */
final class Request {
    private static final Splitter COMMAS = Splitter.on(',').trimResults().omitEmptyStrings();

    final String method;
    final URI uri;
    final Account.Login login;
    final long arrivalNanos = System.nanoTime();
    private final Router.Route route;
    private final Headers headers;
    private final byte[] body;
    private @Nullable JsonNode json;
    private @Nullable ListMultimap<String, String> query;
    private boolean partlyStored;

    Request(HttpExchange exchange, Router.Route route, Account.Login login) throws IOException {
        this.method = exchange.getRequestMethod();
        this.uri = exchange.getRequestURI();
        this.headers = exchange.getRequestHeaders();
        this.body = exchange.getRequestBody().readAllBytes();
        this.route = route;
        this.login = login;
    }

    Endpoint endpoint() {
        return route.endpoint();
    }

    int version() {
        return route.version();
    }

    /** The value of one of the path's placeholders. */
    String argument(int position) {
        return route.arguments().get(position);
    }

    boolean isAuthenticated() {
        return login == Account.Login.ACCEPTED;
    }

    void requireLogin() {
        if (!isAuthenticated()) {
            throw Refusal.of(401, "Client must be authenticated to access this resource.");
        }
    }

    boolean may(Permission permission, Project project) {
        return isAuthenticated() && project.grants(permission);
    }

    String header(String name) {
        return Objects.requireNonNullElse(headers.getFirst(name), "");
    }

    byte[] bytes() {
        return body;
    }

    String text() {
        return new String(body, UTF_8);
    }

    boolean hasJson() {
        return header("Content-Type").toLowerCase(Locale.ROOT).startsWith("application/json");
    }

    JsonNode json() {
        if (json == null) {
            if (!hasJson()) {
                throw Refusal.of(415, "Unsupported Media Type");
            }
            json = Json.parse(text());
        }
        return json;
    }

    ListMultimap<String, String> query() {
        if (query == null) {
            query = decodeForm(Objects.requireNonNullElse(uri.getRawQuery(), ""));
        }
        return query;
    }

    String parameter(String name) {
        return query().get(name).stream().findFirst().orElse("");
    }

    /** A parameter that may be repeated or separated by commas. */
    List<String> parameters(String name) {
        return query().get(name).stream().flatMap(COMMAS::splitToStream).toList();
    }

    int number(String name, int fallback) {
        Integer number = parameter(name).isEmpty() ? Integer.valueOf(fallback) : Ints.tryParse(parameter(name));
        if (number == null || number < 0) {
            throw Refusal.of(400, "The parameter '" + name + "' must be a whole number.");
        }
        return number;
    }

    /** Lets the members of a JSON body be read as parameters, for operations that take either. */
    void readBodyAsParameters(Set<String> known) {
        for (Map.Entry<String, JsonNode> member : json().properties()) {
            JsonNode value = member.getValue();
            if (!known.contains(member.getKey()) || value.isNull()) {
                throw Refusal.of(400, "Invalid request payload. Refer to the REST API documentation and try again.");
            }
            (value.isArray() ? Json.elements(value) : List.of(value))
                    .forEach(element -> query().put(member.getKey(), element.asText()));
        }
    }

    /** How many issues the request asks to create. */
    int issuesToCreate() {
        return endpoint() == Endpoint.BULK_CREATE
                ? json().path("issueUpdates").size()
                : endpoint() == Endpoint.CREATE ? 1 : 0;
    }

    void storeOnlyPart() {
        partlyStored = true;
    }

    boolean isPartlyStored() {
        return partlyStored;
    }

    static ListMultimap<String, String> decodeForm(String form) {
        ListMultimap<String, String> values = ArrayListMultimap.create();
        for (String pair : Splitter.on('&').omitEmptyStrings().split(form)) {
            List<String> parts = Splitter.on('=').limit(2).splitToList(pair);
            values.put(
                    URLDecoder.decode(parts.get(0), UTF_8),
                    parts.size() > 1 ? URLDecoder.decode(parts.get(1), UTF_8) : "");
        }
        return values;
    }
}
