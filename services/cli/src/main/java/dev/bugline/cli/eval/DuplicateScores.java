package dev.bugline.cli.eval;

import com.google.errorprone.annotations.FormatMethod;
import dev.bugline.events.Candidate;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Counts how duplicate-check's answers compare with the triagers'. */
final class DuplicateScores {
    private final int[] foundAtRank = new int[10];
    private int rows;
    private int duplicates;
    private int merges;
    private int confirmedMerges;
    private int suggested;
    private int confirmedSuggestions;

    void add(Set<String> duplicateOf, List<Candidate> candidates, @Nullable String mergedInto) {
        rows++;
        duplicates += duplicateOf.isEmpty() ? 0 : 1;
        IntStream.range(0, Math.min(candidates.size(), foundAtRank.length))
                .filter(rank -> duplicateOf.contains(candidates.get(rank).getId()))
                .findFirst()
                .ifPresent(rank -> foundAtRank[rank]++);
        List<String> suggestions = candidates.stream()
                .filter(candidate -> candidate.getReason() != null)
                .map(Candidate::getId)
                .toList();
        if (mergedInto != null) {
            merges++;
            confirmedMerges += duplicateOf.contains(mergedInto) ? 1 : 0;
        } else if (!suggestions.isEmpty()) {
            suggested++;
            confirmedSuggestions += suggestions.stream().anyMatch(duplicateOf::contains) ? 1 : 0;
        }
    }

    List<String> lines() {
        if (duplicates == 0) {
            return List.of(
                    format("%,d rows, and none is linked to an earlier one: there is no recall to measure.", rows));
        }
        double reciprocalRanks = IntStream.range(0, foundAtRank.length)
                .mapToDouble(rank -> foundAtRank[rank] / (rank + 1.0))
                .sum();
        return List.of(
                format("rows        %,d, of which %,d duplicate an earlier one", rows, duplicates),
                format("recall@1    %.3f", recall(1)),
                format("recall@5    %.3f", recall(5)),
                format("recall@10   %.3f", recall(10)),
                format("MRR         %.3f", reciprocalRanks / duplicates),
                format(
                        "merges      %,d; the triagers did not confirm %,d (%.2f%% of rows)",
                        merges, merges - confirmedMerges, 100.0 * (merges - confirmedMerges) / rows),
                format(
                        "suggestions on %,d rows (%.1f%%); the triagers confirmed one on %,d (%.0f%% of duplicates)",
                        suggested,
                        100.0 * suggested / rows,
                        confirmedSuggestions,
                        100.0 * confirmedSuggestions / duplicates));
    }

    private double recall(int ranks) {
        return (double) IntStream.of(foundAtRank).limit(ranks).sum() / duplicates;
    }

    @FormatMethod
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
