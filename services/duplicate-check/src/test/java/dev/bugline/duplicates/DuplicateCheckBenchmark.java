package dev.bugline.duplicates;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.OperatingSystemMXBean;
import dev.bugline.duplicates.domain.Decision;
import dev.bugline.duplicates.domain.Policy;
import dev.bugline.duplicates.domain.Slot;
import dev.bugline.duplicates.domain.State;
import dev.bugline.duplicates.domain.Triage;
import dev.bugline.duplicates.domain.similarity.Corpus;
import dev.bugline.duplicates.domain.similarity.Sketch;
import dev.bugline.duplicates.domain.similarity.Vocabulary;
import dev.bugline.duplicates.index.SimilarityIndex;
import dev.bugline.events.ProblemOpened;
import dev.bugline.events.ReportAnalysed;
import dev.bugline.platform.domain.Events;
import dev.bugline.platform.settings.Settings;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.streams.processor.TaskId;
import org.apache.kafka.streams.processor.api.MockProcessorContext;
import org.apache.kafka.streams.state.KeyValueStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Times the stage's step on its real store and index, with no broker. Every report is new, which is the costliest case.
 * It runs only when it is named; docs/duplicates.md has the command.
 */
class DuplicateCheckBenchmark {
    private static final int MEASURED = 10_000;
    private static final int WARM_UP = 10_000;
    private static final int VOCABULARY = 2_000_000;

    @Test
    void shouldDecideNewReports(@TempDir Path folder) {
        int indexed = Integer.getInteger("indexed", 20_000);
        KeyValueStore<String, byte[]> values =
                ChangeloggedStore.builder().withLoggingDisabled().build();
        values.init(
                new MockProcessorContext<>(new Properties(), new TaskId(0, 0), folder.toFile()).getStateStoreContext(),
                values);
        Store store = new ChangeloggedStore(values);
        Prose prose = new Prose(1, VOCABULARY);
        fill(store, folder, prose, indexed);
        long opening = System.nanoTime();
        try (Desk desk = new Desk(Desk.step(store, folder, SimilarityIndex.TAIL_ENTRIES))) {
            System.out.printf("%,d indexed; opened in %,d ms%n", indexed, (System.nanoTime() - opening) / 1_000_000);
            measure(
                    desk,
                    Stream.generate(() -> Desk.analysed(Events.DEFAULT_SCOPE, prose.next()))
                            .limit(MEASURED)
                            .toList());
        } finally {
            values.close();
        }
    }

    /** All but the last reports are decided without a search, which leaves the same state in a part of the time. */
    private static void fill(Store store, Path folder, Prose prose, int indexed) {
        Policy policy = DuplicateSettings.policy(Settings.of(DuplicateSettings.ALL, Map.of()));
        try (ScopeState state =
                new ScopeState(Events.DEFAULT_SCOPE, new Shelf(store), folder, SimilarityIndex.TAIL_ENTRIES)) {
            Desk blind = new Desk((event, stamper) -> {
                Decision decision = Triage.decide(event, new Blind(state, state.corpus()), policy, stamper);
                state.apply(decision);
                return decision.events();
            });
            Stream.generate(prose::next).limit(Math.max(0, indexed - WARM_UP)).forEach(blind::opens);
        }
        try (Desk desk = new Desk(Desk.step(store, folder, SimilarityIndex.TAIL_ENTRIES))) {
            Stream.generate(prose::next).limit(Math.min(indexed, WARM_UP)).forEach(desk::opens);
        }
    }

    private record Blind(State state, Corpus real) implements State, Corpus {
        @Override
        public <T extends SpecificRecord> Optional<T> find(Slot<T> slot) {
            return state.find(slot);
        }

        @Override
        public Corpus corpus() {
            return this;
        }

        @Override
        public int size() {
            return real.size();
        }

        @Override
        public Vocabulary vocabulary() {
            return real.vocabulary();
        }

        @Override
        public int[] products(Sketch query, List<Integer> indexes) {
            return new int[0];
        }

        @Override
        public long epochSecond(int entry) {
            return real.epochSecond(entry);
        }

        @Override
        public Sketch sketch(int entry) {
            return real.sketch(entry);
        }
    }

    private static void measure(Desk desk, List<ReportAnalysed> events) {
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        long[] nanos = new long[events.size()];
        long processorBefore = system.getProcessCpuTime();
        for (int index = 0; index < nanos.length; index++) {
            long start = System.nanoTime();
            ProblemOpened opened = (ProblemOpened) desk.give(events.get(index)).get(0);
            nanos[index] = System.nanoTime() - start;
            assertThat(opened.getProblem().getCandidates()).hasSize(10);
        }
        long processor = system.getProcessCpuTime() - processorBefore;
        Arrays.sort(nanos);
        System.out.printf(
                "%,.0f reports/s; %,.0f for each second of processor time, all threads%np50 %.2f ms, p99 %.2f ms, most %.0f ms; heap limit %,d MB%n",
                1e9 * nanos.length / Arrays.stream(nanos).sum(),
                1e9 * nanos.length / processor,
                nanos[nanos.length / 2] / 1e6,
                nanos[nanos.length * 99 / 100] / 1e6,
                nanos[nanos.length - 1] / 1e6,
                Runtime.getRuntime().maxMemory() >> 20);
    }
}
