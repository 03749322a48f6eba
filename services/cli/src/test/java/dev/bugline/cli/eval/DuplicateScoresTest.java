package dev.bugline.cli.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bugline.events.Candidate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DuplicateScoresTest {
    @TempDir
    private Path folder;

    @Test
    void shouldCountAnyEarlierMemberOfAGroupWhicheverWayItsLinksPoint() throws IOException {
        Tracker tracker = read("""
                {"id": 1, "title": "a", "duplicate_of": 3}
                {"id": 2, "title": "b", "duplicate_of": null}

                {"id": 3, "title": "c", "duplicate_of": ["elsewhere"]}
                {"id": 4, "title": "d", "duplicate_of": ["3"]}
                """);

        assertThat(Stream.of("1", "2", "3", "4").map(tracker::duplicateOf))
                .containsExactly(Set.of(), Set.of(), Set.of("1"), Set.of("1", "3"));
    }

    @Test
    void shouldNameTheRowThatCannotBeRead() {
        assertThatThrownBy(() -> read("{\"id\": 1}\n{\"id\": 1}")).hasMessageContaining("row 2 needs an \"id\"");
        assertThatThrownBy(() -> read("{\"id\": 1}\n{\"id\":")).hasMessageContaining("row 2 is not valid JSON");
    }

    @Test
    void shouldMeasureRecallOnDuplicatesAndMergesOnAllRows() {
        DuplicateScores scores = new DuplicateScores();
        scores.add(Set.of("a"), candidates("a"), "a");
        scores.add(Set.of("a", "b"), candidates("c", "b", "a"), null);
        scores.add(Set.of("a"), candidates("c"), null);
        scores.add(Set.of(), candidates("c"), "c");

        assertThat(scores.lines())
                .contains(
                        "recall@1    0.333",
                        "recall@10   0.667",
                        "MRR         0.500",
                        "merges      2; the triagers did not confirm 1 (25.00% of rows)");
    }

    private Tracker read(String rows) throws IOException {
        return Tracker.read(Files.writeString(folder.resolve("rows.jsonl"), rows));
    }

    private static List<Candidate> candidates(String... ids) {
        return Stream.of(ids)
                .map(id -> Candidate.newBuilder()
                        .setId(id)
                        .setTitle(id)
                        .setScore(0.5)
                        .build())
                .toList();
    }
}
