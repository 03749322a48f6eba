package dev.bugline.platform.domain;

import com.google.common.base.Strings;
import java.io.UncheckedIOException;

/** Puts an exception into words. */
public final class Failures {
    private Failures() {}

    /** One line, with the exception's type unless its message was written for people. */
    public static String describe(Throwable failure) {
        String message =
                Strings.nullToEmpty(failure.getMessage()).lines().findFirst().orElse("");
        if (message.isEmpty()) {
            return failure.getClass().getSimpleName();
        }
        boolean forPeople = failure instanceof BuglineException
                || failure instanceof IllegalArgumentException
                || failure instanceof UncheckedIOException;
        return forPeople ? message : failure.getClass().getSimpleName() + ": " + message;
    }
}
