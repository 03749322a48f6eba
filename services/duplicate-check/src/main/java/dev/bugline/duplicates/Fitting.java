package dev.bugline.duplicates;

import dev.bugline.duplicates.domain.identity.IdentityKey;
import dev.bugline.duplicates.domain.learning.Lessons;
import dev.bugline.duplicates.domain.similarity.Search;
import dev.bugline.duplicates.domain.similarity.Text;
import dev.bugline.duplicates.index.SimilarityIndex;
import dev.bugline.events.IndexEntry;
import dev.bugline.events.Report;
import dev.bugline.platform.domain.Events;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Fits the ranking's weights to trackers' histories, with the stage's own search. */
public final class Fitting {
    private final Lessons lessons = new Lessons();

    /**
     * Learns from one tracker.
     *
     * @param reports oldest first, each with a source id
     * @param duplicateOf the source ids of the earlier reports that one duplicates
     */
    public void learn(List<Report> reports, Function<Report, Set<String>> duplicateOf, Path scratch) {
        Set<IdentityKey> known = new HashSet<>();
        try (SimilarityIndex index =
                SimilarityIndex.open(scratch, SimilarityIndex.TAIL_ENTRIES, number -> Optional.empty())) {
            for (Report report : reports) {
                List<IdentityKey> keys = IdentityKey.of(Events.DEFAULT_SCOPE, report);
                boolean merges = keys.stream().anyMatch(known::contains);
                known.addAll(keys);
                if (!merges) {
                    Text text = Text.of(report, Objects.requireNonNullElse(report.getStatedAt(), Instant.EPOCH));
                    Search search = Search.of(text, index);
                    lessons.add(search.neighbours(), duplicateOf.apply(report));
                    IndexEntry entry = search.asEntry(text.name(), report.getId());
                    index.add(entry, search.sketch());
                }
            }
        }
    }

    /** The weights, as a settings file. */
    public String settingsFile() {
        return lessons.weights().entrySet().stream()
                .map(weight -> "  " + weight.getKey() + ": " + weight.getValue() + "\n")
                .collect(Collectors.joining(
                        "",
                        "# Written by `bugline eval duplicates --fit`.\n" + DuplicateSettings.WEIGHTS.name() + ":\n",
                        ""));
    }
}
