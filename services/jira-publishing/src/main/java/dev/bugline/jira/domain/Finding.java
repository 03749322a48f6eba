package dev.bugline.jira.domain;

/** One line of a check-up. A fault or a warning says how to mend it. */
public record Finding(Level level, String text) {
    /** How much it matters. */
    public enum Level {
        OK,
        /** Tickets are filed, with something left out. */
        WARNING,
        /** Something will fail. */
        FAULT
    }

    public static Finding ok(String text) {
        return new Finding(Level.OK, text);
    }

    public static Finding warning(String text) {
        return new Finding(Level.WARNING, text);
    }

    public static Finding fault(String text) {
        return new Finding(Level.FAULT, text);
    }
}
