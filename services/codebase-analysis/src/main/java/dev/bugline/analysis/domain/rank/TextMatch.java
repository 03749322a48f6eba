package dev.bugline.analysis.domain.rank;

import dev.bugline.analysis.domain.index.CodeIndex;
import dev.bugline.analysis.domain.index.Field;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Matches the report's terms against every file's text and path. */
final class TextMatch {
    /** A term of the report, with the number of files that have it. */
    record Found(Query.Term term, int files, float rarity, float weight) {}

    private static final float SATURATION = 1.2f;
    private static final float LENGTH_EFFECT = 0.6f;
    private static final float PAIR_WEIGHT = 0.4f;

    /** The rest are common or far down a long report, and cost more time than they are worth. */
    private static final int MOST_TERMS = 80;

    private final List<Found> found = new ArrayList<>();
    private final List<Found> telling;
    private final CodeIndex index;
    private final float[] damping;

    TextMatch(CodeIndex index, Query query, Board board) {
        this.index = index;
        damping = new float[index.searchable()];
        for (int file = 0; file < damping.length; file++) {
            damping[file] = damping(index.entry(file).document().words(), index.meanWords());
        }
        for (Query.Term term : query.terms()) {
            int files = index.content().frequency(term.hash);
            if (files > 0) {
                float rarity = rarity(files, index.indexed());
                float weight = term.emphasis() * rarity * (term.field == Field.PAIR ? PAIR_WEIGHT : 1);
                found.add(new Found(term, files, rarity, weight));
            }
            if (term.field == Field.WORD || term.field == Field.PAIR) {
                float weight = term.emphasis() * rarity(index.paths().frequency(term.hash), index.indexed());
                float[] paths = board.of(Feature.PATH);
                index.paths().forEach(term.hash, (file, count) -> paths[file] += weight);
            }
        }
        telling = found.stream()
                .filter(match -> match.term().field != Field.PHRASE)
                .sorted(Comparator.comparingDouble(match -> -match.weight()))
                .limit(MOST_TERMS)
                .toList();
        for (Found match : telling) {
            Query.Term term = match.term();
            add(board.of(Feature.TEXT), term.hash, match.weight());
            if (term.inTitle && term.field == Field.PAIR) {
                add(board.of(Feature.TITLE_PAIRS), term.hash, match.rarity());
            } else if (term.inTitle && term.field == Field.WORD) {
                int defined = query.words().term(Field.DEFINED_WORD, term.first, term.last);
                add(
                        board.of(Feature.TITLE_IN_NAMES),
                        defined,
                        rarity(index.content().frequency(defined), index.indexed()));
            }
        }
        float[] quoted = board.of(Feature.QUOTED);
        found.stream()
                .filter(match -> match.term().field == Field.PHRASE)
                .forEach(match -> index.content()
                        .forEach(match.term().hash, (file, count) -> quoted[file] += 1f / match.files()));
    }

    private void add(float[] scores, int term, float weight) {
        index.content().forEach(term, (file, count) -> scores[file] += weight * count / (count + damping[file]));
    }

    /** BM25's inverse document frequency. */
    static float rarity(int holders, int all) {
        return (float) Math.log(1 + (Math.max(0, all - holders) + 0.5) / (holders + 0.5));
    }

    /** The count at which a term earns half of its weight in a text of this length. */
    static float damping(int length, double meanLength) {
        return SATURATION * (1 - LENGTH_EFFECT + LENGTH_EFFECT * (float) (length / Math.max(1, meanLength)));
    }

    /** Every term that the repository has, in the report's order. */
    List<Found> found() {
        return found;
    }

    /** The words, identifiers and pairs that weigh most, heaviest first. */
    List<Found> telling() {
        return telling;
    }
}
