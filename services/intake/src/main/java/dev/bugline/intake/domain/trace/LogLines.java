package dev.bugline.intake.domain.trace;

import dev.bugline.intake.domain.Texts;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What loggers put in front of a line. */
public final class LogLines {
    private static final String LEVEL = "(?:TRACE|DEBUG|INFO|NOTICE|WARN(?:ING)?|ERROR|SEVERE|FATAL|CRITICAL)";
    private static final String CLOCK = "\\d\\d?:\\d\\d:\\d\\d(?:[.,:]\\d{1,9})?(?:Z| ?[+-]\\d\\d:?\\d\\d)?";
    private static final String DATE = "(?:\\d{1,4}[-/.]\\w{2,3}(?:[-/.]\\d{2,4})?[T :]"
            + "|(?:[A-Z][a-z]{2} )?[A-Z][a-z]{2} {1,2}\\d\\d?(?:, \\d{4})? |[IWEF]\\d{4} )";
    private static final Pattern PREFIX = Pattern.compile("(?:[\\w.-]{1,60}+ {1,20}+\\| )?(?:"
            + "(?:[DIWEF], |" + LEVEL + " {1,2}|time=\"?|ts=)?\\[?" + DATE + "?" + CLOCK + "[]\"]?"
            + "|\\[ ?" + LEVEL + " {0,3}](?: ?:)?"
            + "|[VDIWEF]/[\\w.$ -]{1,60}+(?:\\( *+\\d++\\))?:"
            + "|npm (?:ERR!|WARN|error)|level=\\w++)");
    private static final Pattern BARE_LEVEL = Pattern.compile(LEVEL + "\\b");
    private static final Pattern DATED = Pattern.compile(
            "\\d{4}[-/]\\d\\d[-/]\\d\\d[T ]" + CLOCK + "|\\d\\d[-/][A-Z][a-z]{2}[-/]\\d{4}[ :]" + CLOCK);
    private static final int PREFIX_REACH = 100;

    private LogLines() {}

    /** Whether a logger plainly wrote the line. */
    public static boolean isLogged(String line) {
        return prefixEnd(line) > 0;
    }

    /** Whether the line starts with a level, as a logger's does and a person's warning may. */
    public static boolean startsWithLevel(String line) {
        return line.length() > 4
                && Character.isUpperCase(line.charAt(1))
                && BARE_LEVEL.matcher(line).lookingAt();
    }

    /** The full date and time near the start of the line, or the empty string. */
    public static String timestamp(String line) {
        Matcher dated = DATED.matcher(line).region(0, Math.min(line.length(), PREFIX_REACH));
        return dated.find() ? dated.group() : "";
    }

    public static String withoutPrefix(String line) {
        return line.substring(prefixEnd(line));
    }

    /**
     * The line without a prefix of the sample's shape, in which only numbers and padding may differ. One line of a
     * trace thus teaches the prefix of the others, whatever wrote it.
     */
    static String after(String sample, String line) {
        int in = Texts.indent(sample);
        if (in == sample.length()) {
            return line;
        }
        String prefix = sample.stripTrailing();
        int at = Texts.indent(line);
        while (in < prefix.length() && at < line.length()) {
            if (isFiller(prefix.charAt(in)) && isFiller(line.charAt(at))) {
                in = skipFiller(prefix, in);
                at = in == prefix.length() ? skipDigits(line, at) : skipFiller(line, at);
            } else if (prefix.charAt(in) == line.charAt(at)) {
                in++;
                at++;
            } else {
                break;
            }
        }
        return in == prefix.length() ? line.substring(at) : withoutPrefix(line);
    }

    private static int prefixEnd(String line) {
        int start = Texts.indent(line);
        if (!mayHavePrefix(line, start)) {
            return 0;
        }
        Matcher prefix = PREFIX.matcher(line).region(start, line.length());
        return prefix.lookingAt() ? prefix.end() : 0;
    }

    /** Spares nearly all prose and code the pattern. */
    private static boolean mayHavePrefix(String line, int start) {
        if (line.length() - start < 6) {
            return false;
        }
        if (line.charAt(start) == '['
                || line.charAt(start + 1) == '/'
                || line.startsWith("npm ", start)
                || line.startsWith("level=", start)) {
            return true;
        }
        int colon = line.indexOf(':', start + 1);
        return colon > 0 && colon < PREFIX_REACH && Character.isDigit(line.charAt(colon - 1));
    }

    private static boolean isFiller(char character) {
        return character == ' ' || Character.isDigit(character);
    }

    private static int skipFiller(String text, int from) {
        int at = from;
        while (at < text.length() && isFiller(text.charAt(at))) {
            at++;
        }
        return at;
    }

    private static int skipDigits(String text, int from) {
        int at = from + Texts.indent(text.substring(from));
        while (at < text.length() && Character.isDigit(text.charAt(at))) {
            at++;
        }
        return at;
    }
}
