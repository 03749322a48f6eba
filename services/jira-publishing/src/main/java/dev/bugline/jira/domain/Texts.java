package dev.bugline.jira.domain;

import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;

/** Cuts and reads the text that goes to and comes from Jira. */
final class Texts {
    private Texts() {}

    /** The limit is counted in UTF-16 units, as Jira counts. */
    static String shortened(String text, int limit) {
        if (text.length() <= limit) {
            return text;
        }
        return text.substring(0, Character.isHighSurrogate(text.charAt(limit - 1)) ? limit - 1 : limit);
    }

    static Optional<Instant> time(String text, DateTimeFormatter format) {
        try {
            return text.isEmpty() ? Optional.empty() : Optional.of(format.parse(text, Instant::from));
        } catch (DateTimeParseException unreadable) {
            return Optional.empty();
        }
    }
}
