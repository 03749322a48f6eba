package dev.bugline.simulator.jql;

import com.google.common.collect.ImmutableSet;
import java.util.ArrayDeque;
import java.util.Deque;

/** Splits JQL into words, quoted strings and symbols. */
final class Lexer {
    enum Kind {
        WORD,
        STRING,
        SYMBOL,
        END
    }

    record Token(Kind kind, String text) {
        boolean is(String keyword) {
            return kind != Kind.STRING && text.equalsIgnoreCase(keyword);
        }
    }

    private static final String SYMBOLS = "(),=!<>~&|";
    private static final ImmutableSet<String> PAIRS = ImmutableSet.of("!=", "!~", "<=", ">=", "&&", "||");
    private static final String RESERVED_CHARACTERS = "{}*/%+^$#@?;";

    private final String text;
    private int position;

    private Lexer(String text) {
        this.text = text;
    }

    static Deque<Token> tokens(String text) {
        Lexer lexer = new Lexer(text);
        Deque<Token> tokens = new ArrayDeque<>();
        do {
            tokens.add(lexer.next());
        } while (tokens.getLast().kind() != Kind.END);
        return tokens;
    }

    private Token next() {
        while (position < text.length() && Character.isWhitespace(text.charAt(position))) {
            position++;
        }
        if (position == text.length()) {
            return new Token(Kind.END, "");
        }
        char first = text.charAt(position);
        if (first == '"' || first == '\'') {
            return string(first);
        }
        if (SYMBOLS.indexOf(first) < 0) {
            return word();
        }
        String symbol = PAIRS.stream()
                .filter(pair -> text.startsWith(pair, position))
                .findFirst()
                .orElse(String.valueOf(first));
        position += symbol.length();
        return new Token(Kind.SYMBOL, symbol);
    }

    private Token word() {
        StringBuilder word = new StringBuilder();
        while (position < text.length() && !endsWord(text.charAt(position))) {
            if (RESERVED_CHARACTERS.indexOf(text.charAt(position)) >= 0) {
                throw JqlException.syntax("The character '" + text.charAt(position)
                        + "' is a reserved JQL character. You must enclose it in a string.");
            }
            word.append(character());
        }
        return new Token(Kind.WORD, word.toString());
    }

    private static boolean endsWord(char character) {
        return Character.isWhitespace(character)
                || SYMBOLS.indexOf(character) >= 0
                || character == '"'
                || character == '\'';
    }

    private Token string(char quote) {
        StringBuilder string = new StringBuilder();
        position++;
        while (position < text.length() && text.charAt(position) != quote && text.charAt(position) != '\n') {
            string.append(character());
        }
        if (position == text.length() || text.charAt(position++) != quote) {
            throw JqlException.syntax("The quoted string '" + string + "' has not been completed.");
        }
        return new Token(Kind.STRING, string.toString());
    }

    private char character() {
        char character = text.charAt(position++);
        if (character != '\\') {
            return character;
        }
        String rest = text.substring(position, Math.min(position + 5, text.length()));
        if (rest.matches("u\\p{XDigit}{4}")) {
            position += rest.length();
            return (char) Integer.parseInt(rest.substring(1), 16);
        }
        int escape = rest.isEmpty() ? -1 : "\"'\\ tnr".indexOf(rest.charAt(0));
        if (escape < 0) {
            throw JqlException.syntax("'\\" + rest + "' begins with an illegal JQL escape sequence.");
        }
        position++;
        return "\"'\\ \t\n\r".charAt(escape);
    }
}
