package dev.bugline.intake.domain.trace;

import dev.bugline.intake.domain.Texts;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The line that names an exception. It is leading when the runtime wrote it, and not when a sentence mentions one. */
record Header(String type, String message, boolean leading) {
    static final Header MISSING = new Header(Traces.UNKNOWN_TYPE, "", false);

    private static final Pattern NAME =
            Pattern.compile("(?<![\\w.$/])([A-Za-z_][\\w.$`]*+)(?: \\[\\w++]| \\(\\w++\\))?+(?::(?!\\d)\\s?|\\s*+$)");
    private static final Pattern EXCEPTION =
            Pattern.compile("(?:Exception|Error|Throwable|Failure|Fault|Rejection)(?:\\$\\w++|`\\d)?$");
    private static final Pattern QUALIFIED = Pattern.compile("[a-z][\\w.]*\\.[A-Z][\\w$]*+");
    private static final Pattern LEAD =
            Pattern.compile("(?i)(?:exception in thread \".{0,200}\"|uncaught(?: \\(in promise\\))?"
                    + "|unhandled exception[.:]|excepci.n no controlada[.:]|caused by:|--->|cause]?:)$");

    static @Nullable Header in(String fullLine) {
        String line = Texts.shorten(fullLine, 2 * Traces.MAX_FRAME_LINE);
        Header best = null;
        for (Matcher name = NAME.matcher(line); name.find(); ) {
            String type = name.group(1);
            boolean first =
                    name.start() == Texts.indent(line) || (type.contains(".") && followsLead(line, name.start()));
            if (type.length() < 200
                    && (EXCEPTION.matcher(type).find()
                            || (first && QUALIFIED.matcher(type).matches()))) {
                boolean leading = first || LogLines.isLogged(line) || followsLead(line, name.start());
                Header header = new Header(type, line.substring(name.end()), leading || best != null);
                if (type.contains(".")) {
                    return header;
                }
                best = best == null ? header : best;
            }
        }
        return best;
    }

    private static boolean followsLead(String line, int at) {
        return LEAD.matcher(line.substring(Math.max(0, at - 250), at).strip()).find();
    }

    /** After "Caused by:" whatever comes first is the type. */
    static Header ofCause(String text) {
        Header named = in(text);
        if (named != null && named.leading()) {
            return named;
        }
        int colon = text.indexOf(": ");
        String type = (colon < 0 ? text : text.substring(0, colon)).strip();
        return type.isEmpty() || type.contains(" ")
                ? new Header(Traces.UNKNOWN_TYPE, text, true)
                : new Header(type, colon < 0 ? "" : text.substring(colon + 2), true);
    }

    Header continued(String line) {
        return line.isBlank() || message.length() > Traces.MAX_FRAME_LINE
                ? this
                : new Header(type, message + "\n" + line.strip(), leading);
    }
}
