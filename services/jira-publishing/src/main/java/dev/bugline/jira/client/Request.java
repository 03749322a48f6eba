package dev.bugline.jira.client;

import java.net.URI;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One HTTP call, without its credentials.
 *
 * @param deadline no byte of the body is sent after this time
 */
record Request(
        String method,
        URI uri,
        Map<String, String> headers,
        @Nullable String body,
        Instant deadline) {
    static Request get(URI uri) {
        return new Request("GET", uri, Map.of(), null, Instant.MAX);
    }

    Request with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new Request(method, uri, more, body, deadline);
    }

    /** The headers may hold credentials. */
    @Override
    public String toString() {
        return method + " " + uri;
    }
}
