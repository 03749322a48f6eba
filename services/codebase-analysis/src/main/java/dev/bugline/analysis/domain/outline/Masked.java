package dev.bugline.analysis.domain.outline;

import dev.bugline.analysis.domain.Language;
import java.util.BitSet;

/** A file's text with its comments blanked and each string cut down to a quote. Offsets and lines are kept. */
public final class Masked {
    private static final int LONGEST_REGEX = 400;

    private final String text;
    private final Language language;
    private final char[] code;
    private final BitSet literal = new BitSet();

    public Masked(String text, Language language) {
        this.text = text;
        this.language = language;
        this.code = text.toCharArray();
        char previous = ';';
        int at = 0;
        while (at < code.length) {
            char character = code[at];
            int end = character > '9' && character != '`' ? at : skip(at, previous);
            if (end == at) {
                end += character == '\\' ? 2 : 1;
            }
            previous = code[at] > ' ' ? code[at] : previous;
            at = end;
        }
    }

    /** Whether the offset is in a string. Python's docstrings count as comments. */
    public boolean inLiteral(int offset) {
        return literal.get(offset);
    }

    /** Whether the word that starts here is outside comments and strings. */
    public boolean inCode(int offset) {
        return code[offset] != ' ';
    }

    char[] code() {
        return code;
    }

    private int skip(int at, char previous) {
        return switch (code[at]) {
            case '#' -> language == Language.PYTHON ? blank(at, lineEnd(at)) : at;
            case '/' -> language == Language.PYTHON ? at : slash(at, previous);
            case '"', '\'' -> quote(at);
            case '`' ->
                language == Language.GO
                        ? string(at, after("`", at + 1))
                        : language.isScript() ? string(at, templateEnd(at)) : at;
            default -> at;
        };
    }

    private int slash(int at, char previous) {
        if (text.startsWith("//", at)) {
            return blank(at, lineEnd(at));
        }
        if (text.startsWith("/*", at)) {
            return blank(at, after("*/", at + 2));
        }
        if (!language.isScript() || ("(,=:[!&|?{;".indexOf(previous) < 0 && !text.startsWith("return ", at - 7))) {
            return at;
        }
        boolean inClass = false;
        for (int next = at + 1; next < Math.min(code.length, at + LONGEST_REGEX) && code[next] != '\n'; next++) {
            if (code[next] == '/' && !inClass) {
                return string(at, next + 1);
            }
            inClass = code[next] == '[' || (inClass && code[next] != ']');
            next += code[next] == '\\' ? 1 : 0;
        }
        return at;
    }

    private int quote(int at) {
        String quote = code[at] == '"' ? "\"" : "'";
        if (language == Language.RUST) {
            return quote.equals("'") ? rustCharacter(at) : rustString(at);
        }
        String triple = quote.repeat(3);
        if ((language == Language.PYTHON || language == Language.JAVA) && text.startsWith(triple, at)) {
            int end = string(at, closing(at + 3, triple, true));
            literal.set(at, end, language == Language.JAVA);
            return end;
        }
        // An apostrophe in markup has no partner on its line.
        int end = closing(at + 1, quote, false);
        return end < 0 ? at : string(at, end);
    }

    /** A lifetime has no closing quote. */
    private int rustCharacter(int at) {
        boolean character = text.startsWith("\\", at + 1) || text.startsWith("'", at + 2);
        int end = character ? closing(at + 1, "'", false) : -1;
        return end < 0 ? at : string(at, end);
    }

    private int rustString(int at) {
        int start = at;
        while (start > 0 && code[start - 1] == '#') {
            start--;
        }
        boolean raw = start > 0 && code[start - 1] == 'r';
        return string(at, raw ? after("\"" + "#".repeat(at - start), at + 1) : closing(at + 1, "\"", true));
    }

    private int templateEnd(int at) {
        int depth = 0;
        for (int next = at + 1; next < code.length; next++) {
            char character = code[next];
            if (character == '`' && depth == 0) {
                return next + 1;
            }
            if (character == '{' && (depth > 0 || code[next - 1] == '$')) {
                depth++;
            } else if (character == '}' && depth > 0) {
                depth--;
            }
            next += character == '\\' ? 1 : 0;
        }
        return code.length;
    }

    /** The offset after the closing quote, or -1 when a string of one line has none. */
    private int closing(int from, String quote, boolean manyLines) {
        char first = quote.charAt(0);
        for (int next = from; next < code.length && (manyLines || code[next] != '\n'); next++) {
            if (code[next] == first && text.startsWith(quote, next)) {
                return next + quote.length();
            }
            next += code[next] == '\\' ? 1 : 0;
        }
        return manyLines ? code.length : -1;
    }

    private int after(String end, int from) {
        int found = text.indexOf(end, from);
        return found < 0 ? code.length : found + end.length();
    }

    private int lineEnd(int from) {
        int found = text.indexOf('\n', from);
        return found < 0 ? code.length : found;
    }

    private int string(int start, int end) {
        blank(start, end);
        literal.set(start, end);
        code[start] = '"';
        return end;
    }

    private int blank(int start, int end) {
        for (int at = start; at < end; at++) {
            code[at] = code[at] == '\n' ? '\n' : ' ';
        }
        return end;
    }
}
