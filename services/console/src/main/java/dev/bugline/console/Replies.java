package dev.bugline.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/** The API's replies are all JSON. */
final class Replies {
    private Replies() {}

    static void json(Context request, HttpStatus status, JsonNode body) {
        request.status(status)
                .contentType("application/json")
                .result(body.toString().getBytes(UTF_8));
    }

    static void error(Context request, HttpStatus status, @Nullable String message) {
        if (status == HttpStatus.UNAUTHORIZED) {
            request.header("WWW-Authenticate", "Bearer");
        }
        json(request, status, JsonNodeFactory.instance.objectNode().put("error", message));
    }
}
