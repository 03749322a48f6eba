package dev.bugline.console;

import io.javalin.http.HttpStatus;

/** Ends a request with a status and a message that names the cause. */
final class Refusal extends RuntimeException {
    private final HttpStatus status;

    Refusal(HttpStatus status, String message) {
        super(message);
        this.status = status;
    }

    HttpStatus status() {
        return status;
    }
}
