package dev.bugline.analysis.domain.outline;

import dev.bugline.analysis.domain.Language;
import dev.bugline.analysis.domain.WordSets;
import dev.bugline.analysis.domain.outline.Symbol.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Finds declarations in Java, JavaScript, TypeScript, Go and Rust by the tokens around their names. */
final class BraceOutline {
    /** In tokens, not counting those in brackets. It keeps the scan linear on any input. */
    private static final int LONGEST_HEADER = 120;

    private static final Set<String> CONTROL = WordSets.of(
            "if for while switch catch try synchronized return function with await async super this new throw typeof");

    private final Tokens tokens;
    private final Language language;
    private final List<Symbol> symbols = new ArrayList<>();
    private final BitSet typeBodies = new BitSet();

    BraceOutline(Tokens tokens, Language language) {
        this.tokens = tokens;
        this.language = language;
    }

    List<Symbol> symbols() {
        for (int at = 0; at < tokens.size(); at++) {
            if (!tokens.isName(at)) {
                continue;
            }
            if (language == Language.GO) {
                go(at);
            } else if (language == Language.RUST) {
                rust(at);
            } else if (language == Language.JAVA) {
                java(at);
            } else {
                script(at);
            }
        }
        return symbols;
    }

    private void go(int at) {
        if (tokens.enclosing(at) >= 0) {
            boolean grouped = tokens.is(tokens.enclosing(at), "(") && tokens.line(at) != tokens.line(at - 1);
            String keyword = grouped ? tokens.text(tokens.enclosing(at) - 1) : "";
            goDefinition(keyword, at);
        } else if (tokens.is(at, "func") && tokens.column(at) == 0) {
            boolean method = tokens.is(at + 1, "(");
            int name = method ? tokens.groupEnd(at + 1) + 1 : at + 1;
            int receiver = tokens.is(name - 2, "]") ? tokens.enclosing(name - 2) - 1 : name - 2;
            declare(Kind.FUNCTION, method ? tokens.text(receiver) : "", name);
        } else {
            goDefinition(tokens.text(at - 1), at);
        }
    }

    private void goDefinition(String keyword, int name) {
        if (keyword.equals("type")) {
            add(Kind.TYPE, "", name, tokens.is(name + 2, "{") ? tokens.groupEnd(name + 2) : name);
        } else if (keyword.equals("const") || keyword.equals("var")) {
            add(Kind.VALUE, "", name, name);
        }
    }

    private void rust(int at) {
        switch (tokens.text(at)) {
            case "fn" -> declare(Kind.FUNCTION, "", at + 1);
            case "struct", "enum", "trait" -> declare(Kind.TYPE, "", at + 1);
            case "mod" -> declare(Kind.BLOCK, "", at + 1);
            case "macro_rules" -> declare(Kind.FUNCTION, "", at + 2);
            case "impl" -> implementation(at);
            case "const", "static" -> {
                if (tokens.is(at + 2, ":") && !tokens.among(at - 1, "'*")) {
                    add(Kind.VALUE, "", at + 1, at + 1);
                }
            }
            default -> {}
        }
    }

    /** The type is the last name outside angle brackets before the body or its bounds. */
    private void implementation(int at) {
        if (tokens.among(at - 1, ":>(,<&=")) {
            return;
        }
        int end = headerEnd(at);
        int type = at;
        int depth = 0;
        for (int next = at + 1; next < end && !tokens.is(next, "where"); next = tokens.groupEnd(next) + 1) {
            depth += tokens.is(next, "<") ? 1 : tokens.is(next, ">") && !tokens.is(next - 1, "-") ? -1 : 0;
            type = depth == 0 && tokens.isName(next) ? next : type;
        }
        add(Kind.BLOCK, "", type, tokens.groupEnd(end));
    }

    private void java(int at) {
        boolean member = inTypeBody(at);
        if (type(at) || tokens.among(at - 1, ".@") || tokens.is(at - 1, "new")) {
            return;
        }
        String name = tokens.text(at);
        int after = tokens.groupEnd(at + 1) + 1;
        boolean typed = tokens.isName(at - 1) || (tokens.among(at - 1, ">]") && !tokens.is(at - 2, "-"));
        if (member && !name.equals(name.toLowerCase(Locale.ROOT)) && name.equals(name.toUpperCase(Locale.ROOT))) {
            if (tokens.among(at + 1, "=(,;") && (tokens.is(at + 1, "=") || tokens.among(at - 1, "{,)"))) {
                add(Kind.VALUE, "", at, at);
                return;
            }
        }
        if (tokens.is(at + 1, "(") && !CONTROL.contains(name) && !tokens.is(at - 1, "record")) {
            if (tokens.is(after, "{") || tokens.is(after, "throws") || (member && typed && tokens.is(after, ";"))) {
                declare(Kind.FUNCTION, "", at);
            }
        }
    }

    private void script(int at) {
        String name = tokens.text(at);
        if (type(at)) {
            return;
        }
        if (name.equals("function")) {
            int before = tokens.is(at - 1, "async") ? at - 2 : at - 1;
            if (!tokens.among(before, "=:") || !tokens.isName(before - 1)) {
                declare(Kind.FUNCTION, "", tokens.is(at + 1, "*") ? at + 2 : at + 1);
            }
        } else if (tokens.among(at + 1, "=:") && !tokens.is(at - 1, ":")) {
            assignment(at);
        } else if (tokens.among(at + 1, "(<")
                && !CONTROL.contains(name)
                && !tokens.is(tokens.is(at - 1, "*") ? at - 2 : at - 1, "function")) {
            int after = tokens.groupEnd(at + 1) + 1;
            boolean leads = tokens.isName(at - 1) || tokens.among(at - 1, "{};,*)#") || startsLine(at);
            boolean typed = inTypeBody(at) && (tokens.is(after, ":") || genericMethod(at));
            if (leads && !tokens.is(at - 1, "extends") && (typed || tokens.is(after, "{"))) {
                declare(Kind.FUNCTION, "", at);
            }
        }
    }

    private boolean genericMethod(int name) {
        return tokens.is(name + 1, "<") && (startsLine(name) || tokens.isName(name - 1));
    }

    private void assignment(int name) {
        boolean variable = Set.of("const", "let", "var").contains(tokens.text(name - 1));
        int sign = name + 1;
        while (variable && !tokens.among(sign, "=;") && tokens.line(sign) == tokens.line(name)) {
            sign = tokens.groupEnd(sign) + 1;
            if (sign - name > LONGEST_HEADER) {
                return;
            }
        }
        int value = tokens.is(sign + 1, "async") ? sign + 2 : sign + 1;
        int qualifier = tokens.is(name - 2, "prototype") ? name - 4 : name - 2;
        boolean owned =
                tokens.is(name - 1, ".") && !Set.of("exports", "module", "this").contains(tokens.text(qualifier));
        String owner = owned && tokens.isName(qualifier) ? tokens.text(qualifier) : "";
        int body = arrowBody(value);
        // An arrow after a colon may be a type, and one in parentheses an argument's default.
        boolean block = tokens.is(body, "{") && !tokens.is(tokens.enclosing(name), "(");
        if (tokens.is(value, "function")) {
            add(Kind.FUNCTION, owner, name, tokens.groupEnd(headerEnd(value)));
        } else if (body >= 0 && (variable || block)) {
            add(Kind.FUNCTION, owner, name, tokens.groupEnd(body));
        } else if (variable && tokens.enclosing(name) < 0 && !tokens.is(value, "require")) {
            add(Kind.VALUE, "", name, name);
        }
    }

    /** The token after the arrow of the function that starts here, or -1. */
    private int arrowBody(int start) {
        int next = tokens.groupEnd(start) + 1;
        if (tokens.is(start, "(") && tokens.is(next, ":")) {
            for (int steps = 0; steps < LONGEST_HEADER && !tokens.among(next, "=;)}"); steps++) {
                next = tokens.groupEnd(next) + 1;
            }
        }
        return tokens.is(next, "=") && tokens.is(next + 1, ">") ? next + 2 : -1;
    }

    private boolean type(int at) {
        boolean keyword = switch (tokens.text(at)) {
            case "class", "interface", "enum" -> !tokens.is(at - 1, ".");
            case "record" -> language == Language.JAVA && tokens.among(at + 2, "(<");
            default -> false;
        };
        if (keyword && tokens.isName(at + 1) && !tokens.is(at + 1, "extends")) {
            typeBodies.set(headerEnd(at + 1));
            declare(Kind.TYPE, "", at + 1);
        }
        return keyword;
    }

    private boolean inTypeBody(int at) {
        return tokens.enclosing(at) >= 0 && typeBodies.get(tokens.enclosing(at));
    }

    private boolean startsLine(int at) {
        return tokens.line(at) != tokens.line(at - 1);
    }

    private void declare(Kind kind, String owner, int name) {
        if (tokens.isName(name)) {
            add(kind, owner, name, tokens.groupEnd(headerEnd(name)));
        }
    }

    /** The brace that opens the declaration's body, or the given token if it has none. */
    private int headerEnd(int from) {
        int next = from + 1;
        for (int steps = 0; steps < LONGEST_HEADER && next < tokens.size() && !tokens.among(next, ";)]}"); steps++) {
            boolean typeLiteral = (language.isScript() && tokens.among(next - 1, ":|&<,"))
                    || tokens.is(next - 1, "interface")
                    || tokens.is(next - 1, "struct");
            if (tokens.is(next, "{") && !typeLiteral) {
                return next;
            }
            next = tokens.groupEnd(next) + 1;
        }
        return from;
    }

    private void add(Kind kind, String owner, int name, int last) {
        int line = tokens.line(name);
        symbols.add(new Symbol(kind, owner, tokens.text(name), line, Math.max(line, tokens.line(last))));
    }
}
