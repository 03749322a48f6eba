package dev.bugline.duplicates.domain.identity;

import java.util.Locale;
import java.util.Set;

/** Reduces text to its words, with one sign in place of whatever changes between occurrences: ids, numbers and times. */
public final class Masks {
    private static final String MASK = "#";
    private static final int SHORTEST_HEX = 4;
    private static final int SHORTEST_RANDOM = 10;
    private static final int LONGEST_CODE = 3;

    /** A short number after one of these tells faults apart, as 404 does from 503. */
    private static final Set<String> BEFORE_CODES =
            Set.of("http", "status", "statuscode", "code", "errno", "error", "signal");

    private static final Set<String> CALENDAR = Set.of(
            "mon",
            "tue",
            "wed",
            "thu",
            "fri",
            "sat",
            "sun",
            "monday",
            "tuesday",
            "wednesday",
            "thursday",
            "friday",
            "saturday",
            "sunday",
            "jan",
            "feb",
            "mar",
            "apr",
            "may",
            "jun",
            "jul",
            "aug",
            "sep",
            "oct",
            "nov",
            "dec",
            "january",
            "february",
            "march",
            "april",
            "june",
            "july",
            "august",
            "september",
            "october",
            "november",
            "december",
            "am",
            "pm");

    private Masks() {}

    public static String of(String text) {
        StringBuilder masked = new StringBuilder(text.length());
        String previous = "";
        int start = 0;
        while (start < text.length()) {
            if (!Character.isLetterOrDigit(text.charAt(start))) {
                start++;
                continue;
            }
            int end = start;
            while (end < text.length() && Character.isLetterOrDigit(text.charAt(end))) {
                end++;
            }
            int address = endOfAddress(text, end);
            String word = address > end ? MASK : mask(text.substring(start, end), previous);
            if (!word.equals(MASK) || !previous.equals(MASK)) {
                masked.append(word).append(' ');
            }
            previous = word;
            start = address;
        }
        return masked.toString();
    }

    /** Whether masked text has any word left. */
    public static boolean saysSomething(String masked) {
        return !masked.isEmpty() && !masked.equals(MASK + " ");
    }

    private static String mask(String word, String previous) {
        int digits = 0;
        int hex = 0;
        int capitals = 0;
        int wide = 0;
        for (int index = 0; index < word.length(); index++) {
            char character = word.charAt(index);
            digits += Character.isDigit(character) ? 1 : 0;
            hex += Character.digit(character, 16) >= 0 ? 1 : 0;
            capitals += Character.isUpperCase(character) ? 1 : 0;
            wide += character > 0x7F ? 1 : 0;
        }
        int length = word.length();
        if (digits == length && length <= LONGEST_CODE && BEFORE_CODES.contains(previous)) {
            return word;
        }
        String lower = word.toLowerCase(Locale.ROOT);
        if (wide > 0) {
            // Ids are ASCII, and in a script without spaces this may be a whole sentence around a number.
            return digits == 0 ? lower : lower.replaceAll("\\d+", MASK);
        }
        boolean random = length >= SHORTEST_RANDOM && 3 * capitals > length && 4 * capitals < 3 * length;
        boolean varies = digits > 0 || (hex == length && length >= SHORTEST_HEX) || random || CALENDAR.contains(lower);
        return varies ? MASK : lower;
    }

    /** Where the mail address ends whose first word ends here; the same place if there is none. */
    private static int endOfAddress(String text, int from) {
        int at = endOfName(text, from);
        if (at == text.length() || text.charAt(at) != '@') {
            return from;
        }
        int end = endOfName(text, at + 1);
        int dot = text.substring(at, end).indexOf('.');
        return dot > 0 && at + dot < end - 1 && Character.isLetter(text.charAt(at + dot + 1)) ? end : from;
    }

    private static int endOfName(String text, int from) {
        int limit = Math.min(text.length(), from + 64);
        int end = from;
        while (end < limit && (Character.isLetterOrDigit(text.charAt(end)) || "._+-".indexOf(text.charAt(end)) >= 0)) {
            end++;
        }
        return end;
    }
}
