package dev.bugline.analysis.domain.outline;

import dev.bugline.analysis.domain.outline.Symbol.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** A definition ends before the next statement that is indented no deeper. */
final class PythonOutline {
    private record Open(int symbol, int indent) {}

    private PythonOutline() {}

    static List<Symbol> of(Tokens tokens) {
        List<Symbol> symbols = new ArrayList<>();
        Deque<Open> open = new ArrayDeque<>();
        for (int at = 0; at <= tokens.size(); at++) {
            int line = tokens.line(at);
            boolean statement = line != tokens.line(at - 1)
                    && tokens.enclosing(at) < 0
                    && !tokens.is(at - 1, "\\")
                    && (tokens.isName(at) || tokens.is(at, "@"));
            if (!statement && at < tokens.size()) {
                continue;
            }
            while (!open.isEmpty() && open.element().indent() >= tokens.column(at)) {
                int index = open.pop().symbol();
                Symbol ended = symbols.get(index);
                symbols.set(index, new Symbol(ended.kind(), "", ended.name(), ended.line(), tokens.line(at - 1)));
            }
            int keyword = tokens.is(at, "async") ? at + 1 : at;
            if ((tokens.is(keyword, "def") || tokens.is(keyword, "class")) && tokens.isName(keyword + 1)) {
                open.push(new Open(symbols.size(), tokens.column(at)));
                Kind kind = tokens.is(keyword, "def") ? Kind.FUNCTION : Kind.TYPE;
                symbols.add(new Symbol(kind, "", tokens.text(keyword + 1), line, line));
            } else if (tokens.is(at + 1, "=") && !tokens.is(at + 2, "=")) {
                symbols.add(new Symbol(Kind.VALUE, "", tokens.text(at), line, line));
            }
        }
        return symbols;
    }
}
