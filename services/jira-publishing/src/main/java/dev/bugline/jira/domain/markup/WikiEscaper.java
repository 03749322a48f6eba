package dev.bugline.jira.domain.markup;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Keeps one line of text from being read as wiki markup, and changes as little as it can, since people edit the result.
 * A backslash protects only some characters, and only outside links, cells and emphasis; a numeric entity protects any.
 */
final class WikiEscaper {
    private static final Pattern BLOCK_START = Pattern.compile("(?i)\\s*+(?:h[1-6]|bq)\\.");
    private static final Pattern ENTITY = Pattern.compile("&#?\\w{1,32}+;");
    private static final Pattern BRACKETED_EMOTICON = Pattern.compile("\\((?:[ynix/?]|on|off|flag|flagoff)\\)");
    private static final Pattern FACE_OR_ADDRESS = Pattern.compile(":(?://|[PpD](?![A-Za-z0-9]))");
    private static final Pattern MACRO_WITH_OPTIONS = Pattern.compile("\\{[A-Za-z]{1,16}+:");

    private enum Guard {
        NONE,
        BACKSLASH,
        ENTITY
    }

    private final String text;
    private final boolean enclosed;
    private final int blockStartDot;
    private final StringBuilder escaped = new StringBuilder();

    private WikiEscaper(String text, boolean enclosed) {
        this.text = text;
        this.enclosed = enclosed;
        Matcher blockStart = BLOCK_START.matcher(text);
        this.blockStartDot = blockStart.lookingAt() ? blockStart.end() - 1 : -1;
    }

    /** Enclosed text stands in a link, a cell or emphasis. */
    static String escape(String text, boolean enclosed) {
        return new WikiEscaper(text, enclosed).escape();
    }

    private String escape() {
        boolean onlySpacesSoFar = true;
        for (int index = 0; index < text.length(); index++) {
            char character = text.charAt(index);
            Guard guard = guard(index, onlySpacesSoFar);
            if (guard == Guard.NONE) {
                escaped.append(character);
            } else if (guard == Guard.BACKSLASH && !enclosed) {
                escaped.append('\\').append(character);
            } else {
                escaped.append("&#").append((int) character).append(';');
            }
            onlySpacesSoFar &= Character.isWhitespace(character);
        }
        return escaped.toString();
    }

    private Guard guard(int index, boolean first) {
        char before = escaped.isEmpty() ? '\n' : escaped.charAt(escaped.length() - 1);
        char after = index + 1 < text.length() ? text.charAt(index + 1) : '\n';
        return switch (text.charAt(index)) {
            case '[', ']', '|', '!', '^', '~', '*', '}' -> Guard.BACKSLASH;
            case '{' -> after == '{' || startsAt(MACRO_WITH_OPTIONS, index) ? Guard.ENTITY : Guard.BACKSLASH;
            case '-', '_', '+' -> {
                boolean inWord = isAlphanumeric(before) && isAlphanumeric(after);
                boolean betweenWords = before == ' ' && after == ' ' && !first && !enclosed;
                yield backslashIf(!inWord && !betweenWords);
            }
            case '#' -> backslashIf(first);
            case '?' -> backslashIf(before == '?' || after == '?');
            case '(' -> backslashIf(before == ':' || startsAt(BRACKETED_EMOTICON, index));
            // After an opening bracket outside the span, bold "r)" would be the red star.
            case ')' -> backslashIf(before == ':' || before == ';' || (enclosed && index == 1));
            case '\\' -> entityIf(!isAlphanumeric(after));
            case ':' ->
                entityIf(startsAt(FACE_OR_ADDRESS, index) || follows("file", index) || follows("mailto", index));
            case '&' -> entityIf(startsAt(ENTITY, index));
            case '.' -> entityIf(index == blockStartDot);
            default -> Guard.NONE;
        };
    }

    private boolean startsAt(Pattern pattern, int index) {
        return pattern.matcher(text).region(index, text.length()).lookingAt();
    }

    private boolean follows(String scheme, int colon) {
        return text.regionMatches(true, colon - scheme.length(), scheme, 0, scheme.length())
                && !text.startsWith(" ", colon + 1);
    }

    private static boolean isAlphanumeric(char character) {
        return character < 128 && Character.isLetterOrDigit(character);
    }

    private static Guard backslashIf(boolean needed) {
        return needed ? Guard.BACKSLASH : Guard.NONE;
    }

    private static Guard entityIf(boolean needed) {
        return needed ? Guard.ENTITY : Guard.NONE;
    }
}
