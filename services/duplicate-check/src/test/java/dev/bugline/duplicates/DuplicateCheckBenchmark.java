package dev.bugline.duplicates;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.OperatingSystemMXBean;
import dev.bugline.duplicates.index.SimilarityIndex;
import dev.bugline.events.ProblemOpened;
import dev.bugline.events.ReportAnalysed;
import dev.bugline.platform.domain.Events;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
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
        try (Desk desk = new Desk(Desk.step(store, folder, SimilarityIndex.TAIL_ENTRIES))) {
            Stream.generate(prose::next).limit(indexed).forEach(desk::opens);
        }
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
