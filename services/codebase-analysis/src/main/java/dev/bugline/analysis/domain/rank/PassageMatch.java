package dev.bugline.analysis.domain.rank;

import com.google.common.primitives.Floats;
import com.google.common.primitives.Ints;
import dev.bugline.analysis.domain.index.CodeIndex;
import dev.bugline.analysis.domain.index.Document;
import dev.bugline.analysis.domain.index.Field;
import dev.bugline.analysis.domain.rank.TextMatch.Found;

/** Matches the report against each function of one file. It is dearer than matching files, so only candidates get it. */
final class PassageMatch {
    private static final int USUAL_WORDS = 120;
    private static final int BEST_PASSAGES = 3;

    private final float[] scores;
    private final int titleWords;

    PassageMatch(CodeIndex.Entry entry, int file, Query query, TextMatch text, Board board) {
        Document document = entry.document();
        int passages = document.passages().size();
        scores = new float[passages];
        float[] code = new float[passages];
        float[] title = new float[passages];
        int[] titleCounts = new int[passages];
        float[] damping = new float[passages];
        for (int passage = 0; passage < passages; passage++) {
            damping[passage] =
                    TextMatch.damping(document.passages().get(passage).words(), USUAL_WORDS);
        }
        float wholeTitle = Float.MIN_NORMAL;
        float titleInFile = 0;
        for (Found match : text.telling()) {
            Query.Term term = match.term();
            boolean titleWord = term.inTitle && term.field == Field.WORD;
            boolean present = document.terms().forEachUse(term.hash, (passage, count) -> {
                scores[passage] += match.weight() * count / (count + damping[passage]);
                if (titleWord) {
                    title[passage] += match.rarity();
                    titleCounts[passage]++;
                }
            });
            if (present && term.field == Field.WORD) {
                document.terms()
                        .forEachUse(
                                query.words().term(Field.CODE_WORD, term.first, term.last),
                                (passage, count) ->
                                        code[passage] += match.weight() * count / (count + damping[passage]));
            }
            wholeTitle += titleWord ? match.rarity() : 0;
            titleInFile += titleWord && (present || entry.pathTerms().has(term.hash)) ? match.rarity() : 0;
        }
        titleWords = passages == 0 ? 0 : Ints.max(titleCounts);
        if (passages > 0) {
            board.raise(Feature.PASSAGE, file, Floats.max(scores));
            board.raise(Feature.CODE_PASSAGE, file, Floats.max(code));
            board.raise(Feature.TITLE_IN_PASSAGE, file, Floats.max(title) / wholeTitle);
        }
        board.raise(Feature.TITLE_IN_FILE, file, titleInFile / wholeTitle);
        Board.best(scores, BEST_PASSAGES, passage -> true)
                .forEach(passage -> board.of(Feature.PASSAGES)[file] += scores[passage]);
    }

    float score(int passage) {
        return scores[passage];
    }

    /** The most words of the title that one passage has. */
    int titleWords() {
        return titleWords;
    }
}
