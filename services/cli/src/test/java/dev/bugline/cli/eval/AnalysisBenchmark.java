package dev.bugline.cli.eval;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.OperatingSystemMXBean;
import dev.bugline.analysis.AnalysisStage;
import dev.bugline.events.Analysis;
import dev.bugline.events.Channel;
import dev.bugline.events.Origin;
import dev.bugline.events.Report;
import dev.bugline.events.ReportAnalysed;
import dev.bugline.events.ReportReceived;
import dev.bugline.intake.Intake;
import dev.bugline.platform.domain.Provenance;
import dev.bugline.platform.domain.Step;
import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.stage.Stamps;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Times the analysis step on a real repository and its real reports, with no broker. It runs only when it is named;
 * docs/analysis.md has the command.
 */
class AnalysisBenchmark {
    private static final int ROUNDS = 10;

    private final String name = System.getProperty("repo", "django/django");
    private final Path folder = Path.of(System.getProperty("repos", "")).resolve(name);
    private final Settings settings = Settings.of(List.of(), Map.of());
    private final Stamps stamps = new Stamps(new Provenance("benchmark", "1", "benchmark"));

    @Test
    void shouldAnalyseRealReports(@TempDir Path scratch) throws Exception {
        List<Report> reports = FixedBug.read(Path.of(System.getProperty("cases")), new Intake(settings)).stream()
                .filter(bug -> bug.repository().equals(name))
                .map(FixedBug::report)
                .toList();
        String parent;
        try (Repository git =
                new FileRepositoryBuilder().findGitDir(folder.toFile()).build()) {
            parent = git.resolve("HEAD^").name();
        }
        try (Step step = new AnalysisStage().offline(settings, scratch)) {
            time("first index", 1, () -> analyse(step, reports.get(0), parent, -1));
            time("next commit", 1, () -> analyse(step, reports.get(0), null, -1));
        }
        try (Step step = new AnalysisStage().offline(settings, scratch)) {
            time("index from disk", 1, () -> analyse(step, reports.get(0), null, -1));
            time("reports, no file or diff cached", reports.size(), () -> rounds(step, reports, 0, 1));
            time("reports, one thread", ROUNDS * reports.size(), () -> rounds(step, reports, 1, 1 + ROUNDS));
            time(
                    "reports, all threads",
                    ROUNDS * reports.size(),
                    () -> IntStream.range(0, ROUNDS * reports.size())
                            .parallel()
                            .forEach(number ->
                                    analyse(step, reports.get(number % reports.size()), null, 1 + ROUNDS + number)));
        }
    }

    private void rounds(Step step, List<Report> reports, int first, int end) {
        long[] nanos = IntStream.range(first * reports.size(), end * reports.size())
                .mapToLong(number -> {
                    long start = System.nanoTime();
                    analyse(step, reports.get(number % reports.size()), null, number / reports.size());
                    return System.nanoTime() - start;
                })
                .sorted()
                .toArray();
        System.out.printf(
                "median %.2f ms, 95th percentile %.2f ms: ",
                nanos[nanos.length / 2] / 1e6, nanos[nanos.length * 95 / 100] / 1e6);
    }

    /** The round goes into the body, so that no report is a repeat. */
    private void analyse(Step step, Report report, String commit, int round) {
        ReportReceived event = new ReportReceived(
                stamps.first().next(),
                new Origin(Channel.FILE, "benchmark", null, folder.toString(), true),
                Report.newBuilder(report)
                        .setBody(report.getBody() + "\n" + round)
                        .setCommit(commit)
                        .build());
        Analysis analysis = ((ReportAnalysed) step.apply(event, stamps.first()).get(0)).getAnalysis();
        assertThat(analysis.getFailure()).isNull();
    }

    private static void time(String what, int count, Runnable work) {
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        long processor = system.getProcessCpuTime();
        long start = System.nanoTime();
        work.run();
        double seconds = (System.nanoTime() - start) / 1e9;
        System.out.printf(
                "%s: %.2f s%s; %.2f ms of processor time each%n",
                what,
                seconds,
                count == 1 ? "" : ", %.0f/s".formatted(count / seconds),
                (system.getProcessCpuTime() - processor) / 1e6 / count);
    }
}
