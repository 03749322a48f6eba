package dev.bugline.simulator;

import java.util.HashMap;
import java.util.Map;

/** An HTTP reply. */
record Reply(int status, String body, Map<String, String> headers) {
    /** Closes the connection without answering. */
    static final Reply NONE = empty(0);

    static Reply ok(Object body) {
        return json(200, body);
    }

    static Reply json(int status, Object body) {
        return new Reply(status, Json.of(body).toString(), Map.of("Content-Type", "application/json;charset=UTF-8"));
    }

    static Reply html(int status, String text) {
        return new Reply(
                status,
                "<html><body><h1>" + status + " " + text + "</h1></body></html>",
                Map.of("Content-Type", "text/html"));
    }

    static Reply empty(int status) {
        return new Reply(status, "", Map.of());
    }

    Reply with(String header, Object value) {
        Map<String, String> all = new HashMap<>(headers);
        all.put(header, value.toString());
        return new Reply(status, body, all);
    }
}
