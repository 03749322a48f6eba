package dev.bugline.analysis.domain.rank;

import dev.bugline.analysis.domain.Commit;
import dev.bugline.analysis.domain.index.CodeIndex;
import dev.bugline.analysis.domain.index.Field;
import dev.bugline.analysis.domain.index.History;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Credits the files whose commits speak of the title's words, and those that change with the matching tests. */
final class HistoryMatch {
    private static final float PAIR_WEIGHT = 0.5f;

    /** A file with more commits needs more of them to use a word. */
    private static final float USUAL_COMMITS = 50;

    /** The share of the title that a commit's message must have to be worth a reader's time. */
    private static final float ALIKE = 0.35f;

    private final History history;
    private final float[] likeness;
    private float wholeTitle;

    HistoryMatch(CodeIndex index, Query query, Board board) {
        history = index.history();
        likeness = new float[history.size()];
        float[] scores = board.of(Feature.PAST_MESSAGES);
        float[] uses = new float[index.size()];
        for (Query.Term term : query.terms()) {
            if (!term.inTitle || term.field == Field.PHRASE) {
                continue;
            }
            float rarity = TextMatch.rarity(history.messages().frequency(term.hash), history.size());
            float weight = term.field == Field.PAIR ? PAIR_WEIGHT * rarity : rarity;
            wholeTitle += term.field == Field.WORD ? weight : 0;
            List<Integer> files = new ArrayList<>();
            history.messages().forEach(term.hash, (commit, count) -> {
                likeness[commit] += term.field == Field.WORD && count > 1 ? weight : 0;
                for (int file : history.filesOf(commit)) {
                    if (uses[file] == 0) {
                        files.add(file);
                    }
                    uses[file] += history.share(commit);
                }
            });
            for (int file : files) {
                scores[file] +=
                        weight * uses[file] / (uses[file] + 0.5f + history.commitsOf(file).length / USUAL_COMMITS);
                uses[file] = 0;
            }
        }
    }

    /** The tests come best first. */
    void creditChangesWith(List<Integer> tests, float[] match, Board board) {
        float[] scores = board.of(Feature.TEST_CHANGES);
        for (int test : tests) {
            float share = match[test] / match[tests.get(0)];
            int[] commits = history.commitsOf(test);
            for (int commit : commits) {
                for (int file : history.filesOf(commit)) {
                    scores[file] += file == test ? 0 : share * share / (commits.length + 2);
                }
            }
        }
    }

    /** The file's commit whose subject is most like the title. */
    Optional<Commit> alike(int file) {
        int best = -1;
        for (int commit : history.commitsOf(file)) {
            best = likeness[commit] > (best < 0 ? ALIKE * wholeTitle : likeness[best]) ? commit : best;
        }
        return best < 0 ? Optional.empty() : Optional.of(history.commit(best));
    }
}
