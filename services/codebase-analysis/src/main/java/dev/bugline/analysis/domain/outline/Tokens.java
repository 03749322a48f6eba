package dev.bugline.analysis.domain.outline;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The names and single signs of masked code, with brackets paired. A position out of range reads as no token. */
final class Tokens {
    private static final String OPENING = "([{";
    private static final String CLOSING = ")]}";
    private static final int LONGEST_NAME = 120;

    private static final class Token {
        String text = "";
        int line;
        int column;
        int enclosing = -1;
        int partner = -1;
    }

    private static final Token NONE = new Token();

    private final List<Token> tokens = new ArrayList<>();

    Tokens(char[] code) {
        Deque<Integer> open = new ArrayDeque<>();
        int line = 1;
        int lineStart = 0;
        for (int at = 0; at < code.length; at++) {
            char character = code[at];
            if (character == '\n') {
                line++;
                lineStart = at + 1;
            }
            if (character <= ' ' || character == '\uFEFF') {
                continue;
            }
            int start = at;
            while (inName(character) && at + 1 < code.length && inName(code[at + 1])) {
                at++;
            }
            Token token = new Token();
            token.text = new String(code, start, Math.min(at + 1 - start, LONGEST_NAME));
            token.line = line;
            token.column = start - lineStart;
            token.enclosing = open.isEmpty() ? -1 : open.element();
            if (OPENING.indexOf(character) >= 0) {
                open.push(tokens.size());
            } else if (CLOSING.indexOf(character) >= 0 && !open.isEmpty()) {
                tokens.get(open.pop()).partner = tokens.size();
            }
            tokens.add(token);
        }
        open.forEach(unclosed -> tokens.get(unclosed).partner = tokens.size() - 1);
    }

    private static boolean inName(char character) {
        return character == '_' || character == '$' || Character.isLetterOrDigit(character);
    }

    private Token get(int at) {
        return at < 0 || at >= tokens.size() ? NONE : tokens.get(at);
    }

    int size() {
        return tokens.size();
    }

    String text(int at) {
        return get(at).text;
    }

    boolean is(int at, String text) {
        return text(at).equals(text);
    }

    /** Whether the token is one of these signs. */
    boolean among(int at, String signs) {
        return text(at).length() == 1 && signs.indexOf(text(at).charAt(0)) >= 0;
    }

    boolean isName(int at) {
        return !text(at).isEmpty() && Character.isJavaIdentifierStart(text(at).charAt(0));
    }

    int line(int at) {
        return get(at).line;
    }

    int column(int at) {
        return get(at).column;
    }

    /** The bracket that the token is in, or -1. */
    int enclosing(int at) {
        return get(at).enclosing;
    }

    /** The end of the group that the token opens; the token itself if it opens none. */
    int groupEnd(int at) {
        return Math.max(at, get(at).partner);
    }
}
