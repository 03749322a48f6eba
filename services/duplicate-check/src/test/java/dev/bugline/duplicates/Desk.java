package dev.bugline.duplicates;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bugline.events.Analysis;
import dev.bugline.events.Channel;
import dev.bugline.events.Envelope;
import dev.bugline.events.IssueMirrored;
import dev.bugline.events.Marker;
import dev.bugline.events.Origin;
import dev.bugline.events.ProblemOpened;
import dev.bugline.events.Report;
import dev.bugline.events.ReportAnalysed;
import dev.bugline.events.ReportMerged;
import dev.bugline.events.Standing;
import dev.bugline.events.Verdict;
import dev.bugline.events.VerdictGiven;
import dev.bugline.platform.domain.Events;
import dev.bugline.platform.domain.Provenance;
import dev.bugline.platform.domain.Stamper;
import dev.bugline.platform.domain.Step;
import dev.bugline.platform.settings.Settings;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.avro.specific.SpecificRecord;

/** Hands events to a step, at a fixed time. */
final class Desk implements AutoCloseable {
    static final Instant NOW = Instant.parse("2026-03-20T12:00:00Z");

    private static final Provenance PROVENANCE = new Provenance("test", "1", "d");
    private static final AtomicLong SEQUENCE = new AtomicLong();

    private final Step step;

    Desk(Step step) {
        this.step = step;
    }

    Desk(Path scratch) {
        this(scratch, Map.of());
    }

    Desk(Path scratch, Map<String, ?> settings) {
        this(new DuplicateCheckStage().offline(Settings.of(DuplicateSettings.ALL, settings), scratch));
    }

    static Step step(Store store, Path indexes, int tailEntries) {
        return new TriageStep(
                store, indexes, tailEntries, DuplicateSettings.policy(Settings.of(DuplicateSettings.ALL, Map.of())));
    }

    static ReportAnalysed analysed(String scope, Report.Builder report) {
        Origin origin = new Origin(Channel.FILE, "bugs.jsonl", null, null, false);
        return new ReportAnalysed(
                envelope(), scope, origin, report.build(), Analysis.newBuilder().build());
    }

    static IssueMirrored.Builder issue(int number) {
        return IssueMirrored.newBuilder()
                .setEnvelope(envelope())
                .setScope(Events.DEFAULT_SCOPE)
                .setIssueId("1000" + number)
                .setKey("BUG-" + number)
                .setUrl("https://jira.example/browse/BUG-" + number)
                .setSummary("Issue " + number)
                .setCreatedAt(Instant.parse("2026-03-01T00:00:00Z").plusSeconds(number))
                .setStatus("Open")
                .setStanding(Standing.OPEN);
    }

    /** The issue that the publisher makes for a problem. */
    static IssueMirrored.Builder ticket(int number, ProblemOpened opened) {
        Report report = opened.getProblem().getReport();
        return issue(number)
                .setSummary(report.getTitle())
                .setMarker(new Marker(
                        opened.getProblemId(),
                        report.getId(),
                        opened.getProblem().getAliases()));
    }

    static VerdictGiven verdict(Verdict verdict, String reportId, String target) {
        return new VerdictGiven(envelope(), Events.DEFAULT_SCOPE, reportId, verdict, target);
    }

    private static Envelope envelope() {
        return Stamper.first(PROVENANCE, NOW, SEQUENCE.incrementAndGet(), null, null)
                .next();
    }

    List<SpecificRecord> give(SpecificRecord event) {
        return step.apply(event, Stamper.after(PROVENANCE, NOW, 0, Events.envelope(event)));
    }

    <T> T submit(Report.Builder report, Class<T> outcome) {
        List<SpecificRecord> events = give(analysed(Events.DEFAULT_SCOPE, report));
        assertThat(events).singleElement().isInstanceOf(outcome);
        return outcome.cast(events.get(0));
    }

    ProblemOpened opens(Report.Builder report) {
        return submit(report, ProblemOpened.class);
    }

    ReportMerged merges(Report.Builder report) {
        return submit(report, ReportMerged.class);
    }

    void mirror(IssueMirrored.Builder issue) {
        assertThat(give(issue.build())).isEmpty();
    }

    List<SpecificRecord> rule(Verdict verdict, String reportId, String target) {
        return give(verdict(verdict, reportId, target));
    }

    @Override
    public void close() {
        step.close();
    }
}
