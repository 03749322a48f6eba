package dev.bugline.analysis.domain.outline;

import dev.bugline.analysis.domain.Language;
import dev.bugline.analysis.domain.outline.Symbol.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** A file's symbols in the order of their lines. It never fails: code that it cannot follow gives fewer symbols. */
public final class Outline {
    private Outline() {}

    public static List<Symbol> of(Masked text, Language language) {
        if (!language.hasSymbols()) {
            return List.of();
        }
        Tokens tokens = new Tokens(text.code());
        return withOwners(
                language == Language.PYTHON ? PythonOutline.of(tokens) : new BraceOutline(tokens, language).symbols());
    }

    private static List<Symbol> withOwners(List<Symbol> found) {
        List<Symbol> symbols = new ArrayList<>();
        Deque<Symbol> around = new ArrayDeque<>();
        for (Symbol symbol : found) {
            while (!around.isEmpty() && !around.element().holds(symbol.endLine())) {
                around.pop();
            }
            Symbol parent = around.peek();
            boolean local = symbol.kind() == Kind.VALUE && parent != null && parent.kind() == Kind.FUNCTION;
            if (symbol.kind() != Kind.BLOCK && !local) {
                String owner = parent == null || !symbol.owner().isEmpty() ? symbol.owner() : parent.name();
                symbols.add(new Symbol(symbol.kind(), owner, symbol.name(), symbol.line(), symbol.endLine()));
            }
            if (symbol.kind() != Kind.VALUE) {
                around.push(symbol);
            }
        }
        return symbols;
    }
}
