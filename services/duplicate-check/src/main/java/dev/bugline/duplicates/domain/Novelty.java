package dev.bugline.duplicates.domain;

import com.google.common.hash.Hashing;
import dev.bugline.duplicates.domain.identity.Masks;
import dev.bugline.duplicates.domain.similarity.Text;
import dev.bugline.events.KnownProblem;
import dev.bugline.events.Report;
import dev.bugline.events.SeenLines;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Tells whether a report has a line that its problem has not seen, once ids, numbers and times are masked. */
final class Novelty {
    /** Lines past these count as one, which bounds the state. */
    private static final int MOST_LINES = 500;

    private Novelty() {}

    /** Most problems never repeat, so a first report's lines wait in its index entry, unless that has only their start. */
    static void begin(Ledger ledger, String problemId, Report first, Text indexed) {
        if (indexed.body().length() < first.getBody().length()) {
            ledger.put(Slot.seen(problemId), new SeenLines(hashes(first.getTitle(), first.getBody())));
        }
    }

    /** Remembers the report's lines, and returns whether any was new. */
    static boolean absorb(Ledger ledger, KnownProblem problem, Report report) {
        Optional<SeenLines> stored = ledger.find(Slot.seen(problem.getId()));
        Set<Integer> seen = new LinkedHashSet<>(stored.map(SeenLines::getHashes)
                .or(() -> ledger.find(Slot.entry(problem.getEntry()))
                        .map(entry -> hashes(entry.getTitle(), entry.getBody())))
                .orElse(List.of()));
        boolean grew = seen.addAll(hashes(report.getTitle(), report.getBody()));
        if (grew || stored.isEmpty()) {
            ledger.put(Slot.seen(problem.getId()), new SeenLines(List.copyOf(seen)));
        }
        return grew;
    }

    private static List<Integer> hashes(String title, String body) {
        return Stream.concat(Stream.of(title), Stream.of(body.split("\n", MOST_LINES)))
                .map(Masks::of)
                .filter(Masks::saysSomething)
                .map(line -> Hashing.murmur3_32_fixed().hashUnencodedChars(line).asInt())
                .toList();
    }
}
