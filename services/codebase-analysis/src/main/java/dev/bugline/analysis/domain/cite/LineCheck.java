package dev.bugline.analysis.domain.cite;

import dev.bugline.analysis.domain.index.Document;
import dev.bugline.analysis.domain.outline.Symbol;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Finds where a cited line is at the commit, by the code that a traceback quotes and by the frame's function. */
final class LineCheck {
    /** Shorter code, such as "raise", is found anywhere. */
    private static final int SHORTEST_QUOTE = 10;

    /** A runtime may give the line of a decorator or an annotation for the function below it. */
    private static final int LINES_OF_DECORATORS = 3;

    private LineCheck() {}

    /** Empty when the file has no such line or function, and nothing shows where it went. */
    static OptionalInt find(Place place, int cited, List<String> lines, Document document, String body) {
        List<Symbol> functions = place.function() == null
                ? List.of()
                : document.named(place.function()).stream()
                        .filter(symbol -> symbol.kind() == Symbol.Kind.FUNCTION)
                        .toList();
        Optional<Integer> quoted = quote(place, cited, body)
                .flatMap(code -> IntStream.rangeClosed(1, lines.size())
                        .filter(line -> lines.get(line - 1).contains(code)
                                && lines.get(line - 1).strip().equals(code))
                        .filter(line -> line == cited
                                || functions.isEmpty()
                                || functions.stream().anyMatch(function -> function.holds(line)))
                        .boxed()
                        .min(Comparator.comparing(line -> Math.abs(line - cited))));
        if (quoted.isPresent()) {
            return OptionalInt.of(quoted.get());
        }
        if (missingFunction(place, document).isPresent()) {
            return OptionalInt.empty();
        }
        boolean inside = functions.stream()
                .anyMatch(function -> function.line() - LINES_OF_DECORATORS <= cited && cited <= function.endLine());
        int line = functions.isEmpty() || inside
                ? cited
                : functions.stream()
                        .map(Symbol::line)
                        .min(Comparator.comparing(start -> Math.abs(start - cited)))
                        .orElseThrow();
        return line >= 1 && line <= lines.size() ? OptionalInt.of(line) : OptionalInt.empty();
    }

    /** Python's frames name their functions exactly, so without the function the code that the line was in is gone. */
    static Optional<String> missingFunction(Place place, Document document) {
        return Optional.ofNullable(place.function())
                .filter(function -> place.path().endsWith(".py")
                        && !document.symbols().isEmpty()
                        && document.named(function).isEmpty());
    }

    /** Python prints each frame's code on the line below it. */
    private static Optional<String> quote(Place place, int line, String body) {
        int frame = place.path().endsWith(".py") ? body.indexOf(place.path() + "\", line " + line + ",") : -1;
        int start = frame < 0 ? 0 : body.indexOf('\n', frame) + 1;
        if (start == 0) {
            return Optional.empty();
        }
        int end = body.indexOf('\n', start);
        return Optional.of(body.substring(start, end < 0 ? body.length() : end).strip())
                .filter(code -> code.length() >= SHORTEST_QUOTE);
    }
}
