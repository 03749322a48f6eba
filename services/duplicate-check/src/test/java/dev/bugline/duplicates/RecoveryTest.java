package dev.bugline.duplicates;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.bugline.events.Candidate;
import dev.bugline.events.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever happens to the index on disk, the candidates are those of a run that never left memory. */
class RecoveryTest {
    private static final int TAIL = 16;
    private static final int HALF = 70;
    private static final List<Report.Builder> REPORTS =
            Stream.generate(new Prose(1, 400)::next).limit(2 * HALF).toList();

    private static List<List<Candidate>> expected;

    @TempDir
    private Path indexes;

    private final WatchedStore store = new WatchedStore(new HashMap<>(), new ArrayList<>());

    @BeforeAll
    static void runInMemory(@TempDir Path unused) {
        expected = run(new MemoryStore(), unused, Integer.MAX_VALUE, REPORTS).subList(HALF, 2 * HALF);
        assertThat(unused).isEmptyDirectory();
        assertThat(expected).allSatisfy(candidates -> assertThat(candidates).hasSize(10));
    }

    @Test
    void shouldReadOnlyTheTailAfterACleanStop() {
        runFirstHalf();
        store.reads().clear();
        Desk.step(store, indexes, TAIL).close();

        assertThat(store.reads()).filteredOn(key -> key.contains("entry/")).hasSizeBetween(1, TAIL + 1);
        assertSecondHalf(store);
    }

    @Test
    void shouldRebuildOnAnotherReplica() throws IOException {
        runFirstHalf();
        MoreFiles.deleteDirectoryContents(indexes, RecursiveDeleteOption.ALLOW_INSECURE);

        assertSecondHalf(store);
    }

    @Test
    void shouldRebuildADamagedIndex() throws IOException {
        runFirstHalf();
        try (Stream<Path> files = Files.walk(indexes)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".cfs")).toList()) {
                Files.writeString(file, "damaged");
            }
        }

        assertSecondHalf(store);
    }

    @Test
    void shouldForgetAbortedWritesEvenWhenOthersHaveTakenTheirPlaces(@TempDir Path otherReplica) {
        run(store, indexes, TAIL, REPORTS.subList(0, 20));
        Store aborted = new WatchedStore(new HashMap<>(store.values()), new ArrayList<>());
        run(
                aborted,
                indexes,
                TAIL,
                Stream.generate(new Prose(2, 400)::next).skip(200).limit(30).toList());
        run(store, otherReplica, TAIL, REPORTS.subList(20, HALF));

        assertSecondHalf(store);
    }

    private void runFirstHalf() {
        run(store, indexes, TAIL, REPORTS.subList(0, HALF));
    }

    private void assertSecondHalf(Store restored) {
        assertThat(run(restored, indexes, TAIL, REPORTS.subList(HALF, 2 * HALF)))
                .isEqualTo(expected);
    }

    private static List<List<Candidate>> run(Store store, Path indexes, int tail, List<Report.Builder> reports) {
        try (Desk desk = new Desk(Desk.step(store, indexes, tail))) {
            return reports.stream()
                    .map(report -> desk.opens(report).getProblem().getCandidates())
                    .toList();
        }
    }

    private record WatchedStore(Map<String, byte[]> values, List<String> reads) implements Store {
        @Override
        public byte[] get(String key) {
            reads.add(key);
            return values.get(key);
        }

        @Override
        public void put(String key, byte[] value) {
            values.put(key, value);
        }
    }
}
