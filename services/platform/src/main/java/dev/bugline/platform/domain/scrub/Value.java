package dev.bugline.platform.domain.scrub;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The place of a value, without its quotes.
 *
 * @param quoted whether it is a literal, which cannot be a variable or a call
 */
record Value(int start, int end, boolean quoted) {
    // Enough to judge any value by.
    private static final int SAMPLE = 256;
    private static final Pattern OPENING =
            Pattern.compile("(?:[bru@]?(\\\\{0,7}+)([\"'])(?!\\2\\2)|(\"{3}|'{3}|`|&quot;|\\*\\*(?=\\w)|[“‘«]))");
    private static final Pattern BRACED = Pattern.compile("\\{([^{}\\s\"']{1,256}+)}(?=;|\"|$)");
    private static final Pattern UP_TO_SEMICOLON = Pattern.compile("[^;=\"\\n\\\\]{1,64}+(?=;\\w|;?\"|;\\s|;$)");
    private static final Pattern NEXT_PAIR = Pattern.compile("[;,&](?:amp;)?[\\w. -]{1,40}+=|&quot;|&&");
    private static final Pattern ESCAPED_END = Pattern.compile("\\\\{1,8}+[nr\"'\\s]");
    private static final String TRAILING = ",;.:)]}";

    static Value at(Scan scan, int start, Name name, Notation notation) {
        if (notation == Notation.ELEMENT) {
            int end = scan.text().indexOf('<', start);
            String content = scan.text().substring(start, end).stripTrailing();
            return new Value(start, start + content.length() - (content.endsWith("]]>") ? 3 : 0), true);
        }
        Matcher opening = scan.match(OPENING, start);
        if (opening != null) {
            return quoted(scan, opening);
        }
        if (notation == Notation.TIGHT && scan.at(name.start() - 1) == ';' && !Name.isInQuery(scan, name.start())) {
            Matcher braced = scan.match(BRACED, start);
            if (braced != null && !Values.isPlaceholder(braced.group())) {
                return new Value(braced.start(1), braced.end(1), true);
            }
            Matcher setting = scan.match(UP_TO_SEMICOLON, start);
            if (setting != null) {
                return new Value(start, setting.end(), false);
            }
        }
        return bare(scan, start, SAMPLE);
    }

    String sample(Scan scan) {
        return scan.text().substring(start, Math.min(end, start + SAMPLE));
    }

    /** A value without quotes is first read only as far as judging it needs. */
    Value whole(Scan scan) {
        return quoted || end - start < SAMPLE / 2 ? this : bare(scan, start, Integer.MAX_VALUE);
    }

    /** The closing quote is escaped as deeply as the opening one. If there is none, the line was cut short. */
    private static Value quoted(Scan scan, Matcher opening) {
        int start = opening.end();
        String quote = opening.group(2) == null ? opening.group(3) : opening.group(2);
        String closing = quote.replace('“', '”').replace('‘', '’').replace('«', '»');
        int depth = opening.group(1) == null ? 0 : opening.group(1).length();
        int backslashes = 0;
        for (int index = start; !Scan.isLineBreak(scan.at(index)); index++) {
            if (scan.text().startsWith(closing, index) && backslashes % (2 * depth + 2) <= depth) {
                if (depth == 0 && closing.equals("'") && index > start && scan.at(index + 1) == '\'') {
                    index++;
                    continue;
                }
                return new Value(start, index - backslashes % (2 * depth + 2), true);
            }
            if (index - start > SAMPLE && scan.text().startsWith(opening.group(), index) && backslashes <= depth) {
                break;
            }
            backslashes = scan.at(index) == '\\' ? backslashes + 1 : 0;
        }
        boolean closesAnotherString = "+,) ".indexOf(scan.at(start)) >= 0;
        return closesAnotherString ? new Value(start, start, false) : bare(scan, start, SAMPLE);
    }

    static Value bare(Scan scan, int start, int longest) {
        int end = start;
        while (end - start < longest && !endsBare(scan, end)) {
            end += scan.at(end) == '\\' && scan.at(end + 1) == '\\' ? 2 : 1;
        }
        while (end > start && TRAILING.indexOf(scan.at(end - 1)) >= 0) {
            end--;
        }
        if (end - start > 2 && scan.text().startsWith("**", end - 2)) {
            end -= 2;
        }
        return new Value(start, end, false);
    }

    private static boolean endsBare(Scan scan, int index) {
        char character = scan.at(index);
        char next = scan.at(index + 1);
        return switch (character) {
            case '"', '\'', '`' -> !Character.isLetterOrDigit(next) || "{[(,:".indexOf(scan.at(index - 1)) >= 0;
            case '\\' -> scan.matches(ESCAPED_END, index);
            case '<' -> next == '/' || scan.text().startsWith("<br", index);
            case '|' -> Character.isWhitespace(next);
            case ';', ',', '&' -> scan.matches(NEXT_PAIR, index);
            default -> character <= ' ' || character == '\u00a0';
        };
    }
}
