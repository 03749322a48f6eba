package dev.bugline.duplicates.domain;

import com.google.common.hash.Hashing;
import dev.bugline.duplicates.domain.identity.Masks;
import dev.bugline.events.Report;
import dev.bugline.events.SeenLines;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Tells whether a report has a line that its problem has not seen, once ids, numbers and times are masked. */
final class Novelty {
    /** Lines past these count as one, which bounds the state. */
    private static final int MOST_LINES = 500;

    private Novelty() {}

    /** Remembers the report's lines, and returns whether any was new. */
    static boolean absorb(Ledger ledger, String problemId, Report report) {
        Set<Integer> seen = new LinkedHashSet<>(
                ledger.find(Slot.seen(problemId)).map(SeenLines::getHashes).orElse(List.of()));
        boolean grew = seen.addAll(hashes(report));
        if (grew) {
            ledger.put(Slot.seen(problemId), new SeenLines(List.copyOf(seen)));
        }
        return grew;
    }

    private static List<Integer> hashes(Report report) {
        return Stream.concat(
                        Stream.of(report.getTitle()), Stream.of(report.getBody().split("\n", MOST_LINES)))
                .map(Masks::of)
                .filter(Masks::saysSomething)
                .map(line -> Hashing.murmur3_32_fixed().hashUnencodedChars(line).asInt())
                .toList();
    }
}
