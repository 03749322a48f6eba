package dev.bugline.analysis.domain.rank;

import dev.bugline.analysis.domain.cite.Place;
import dev.bugline.analysis.domain.index.Document;
import dev.bugline.analysis.domain.outline.Symbol;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Ranks the functions of a suspect: by their text, and above that by the report's frames, lines and names. */
final class Functions {
    private static final int MOST = 3;
    private static final float CLOSE_TO_BEST = 0.6f;

    private Functions() {}

    static List<Symbol> of(Evidence evidence, int file) {
        Document document = evidence.index.entry(file).document();
        Map<Symbol, Float> pointers = pointers(evidence, file, document);
        PassageMatch match = evidence.passages(file);
        float[] scores = new float[document.passages().size()];
        float bestText = Float.MIN_NORMAL;
        for (int passage = 0; passage < scores.length; passage++) {
            bestText = Math.max(bestText, match.score(passage));
        }
        float best = CLOSE_TO_BEST;
        for (int passage = 0; passage < scores.length; passage++) {
            int number = document.passages().get(passage).symbol();
            Symbol symbol = number < 0 ? null : document.symbols().get(number);
            // Rust keeps a file's tests in it.
            if (symbol != null && !symbol.owner().equals("tests")) {
                scores[passage] =
                        match.score(passage) / bestText + (pointers.isEmpty() ? 0 : pointers.getOrDefault(symbol, 0f));
                best = Math.max(best, scores[passage]);
            }
        }
        float least = CLOSE_TO_BEST * best;
        return Board.best(scores, MOST, passage -> scores[passage] >= least).stream()
                .map(passage ->
                        document.symbols().get(document.passages().get(passage).symbol()))
                .toList();
    }

    private static Map<Symbol, Float> pointers(Evidence evidence, int file, Document document) {
        Map<Symbol, Float> pointers = new HashMap<>();
        List<Place> frames = evidence.places.framesIn(file);
        for (int depth = 0; depth < Math.min(MOST, frames.size()); depth++) {
            Place frame = frames.get(depth);
            int line = Objects.requireNonNullElse(frame.cited().getLine(), 0);
            List<Symbol> named = frame.function() == null ? List.of() : document.named(frame.function());
            List<Symbol> holding =
                    named.stream().filter(symbol -> symbol.holds(line)).toList();
            List<Symbol> meant =
                    named.isEmpty() ? document.functionAt(line).stream().toList() : holding.isEmpty() ? named : holding;
            float weight = 2f / (depth + 1) / Math.max(1, meant.size());
            meant.forEach(symbol -> pointers.merge(symbol, weight, Math::max));
        }
        evidence.places.citedLinesIn(file).stream()
                .distinct()
                .flatMap(line -> document.functionAt(line).stream())
                .forEach(symbol -> pointers.merge(symbol, 1.5f, Math::max));
        for (SymbolMatch.Definition definition : evidence.symbols.definitionsIn(file)) {
            List<Symbol> named = document.named(definition.name().text);
            named.forEach(symbol ->
                    pointers.merge(symbol, (definition.name().inTitle ? 0.6f : 0.3f) / named.size(), Float::sum));
        }
        return pointers;
    }
}
