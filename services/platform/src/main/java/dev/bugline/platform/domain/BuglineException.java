package dev.bugline.platform.domain;

/** A failure that the user can mend. Its message names the cause and is shown without a stack trace. */
public class BuglineException extends RuntimeException {
    public BuglineException(String message) {
        super(message);
    }

    public BuglineException(String message, Throwable cause) {
        super(message, cause);
    }
}
