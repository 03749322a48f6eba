package dev.bugline.simulator;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.Objects;

/**
 * One call that reached the site.
 *
 * @param body the request's text; empty once the log holds 32 MB of bodies
 * @param status 0 if the connection was closed without a reply
 * @param early whether it came before a Retry-After for its endpoint, its issue or the whole site had run out
 */
public record Call(
        Instant arrival,
        Endpoint endpoint,
        String method,
        URI uri,
        String body,
        boolean authenticated,
        int status,
        boolean early) {
    public JsonNode json() {
        return Json.parse(body);
    }

    /** The decoded values of a query parameter. */
    public List<String> parameter(String name) {
        return Request.decodeForm(Objects.requireNonNullElse(uri.getRawQuery(), ""))
                .get(name);
    }

    @Override
    public String toString() {
        return arrival + " " + method + " " + uri + " -> " + status;
    }
}
