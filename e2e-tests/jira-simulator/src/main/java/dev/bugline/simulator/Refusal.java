package dev.bugline.simulator;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;

/** Ends a request with Jira's error collection. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int status;
    private final ObjectNode errors;

    private Refusal(int status, List<String> messages, Map<String, String> byField) {
        super(messages + " " + byField, null, false, false);
        this.status = status;
        this.errors = Json.object("errorMessages", messages, "errors", byField);
    }

    static Refusal of(int status, String message) {
        return of(status, List.of(message));
    }

    static Refusal of(int status, List<String> messages) {
        return new Refusal(status, messages, Map.of());
    }

    static Refusal field(String field, String message) {
        return fields(Map.of(field, message));
    }

    static Refusal fields(Map<String, String> messages) {
        return new Refusal(400, List.of(), messages);
    }

    static Refusal noSuchIssue() {
        return of(404, "Issue does not exist or you do not have permission to see it.");
    }

    int status() {
        return status;
    }

    ObjectNode errors() {
        return errors;
    }

    Reply reply() {
        return Reply.json(status, errors);
    }
}
