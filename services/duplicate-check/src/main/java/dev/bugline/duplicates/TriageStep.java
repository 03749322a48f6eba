package dev.bugline.duplicates;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.bugline.events.Problem;
import dev.bugline.events.ProblemOpened;
import dev.bugline.events.Report;
import dev.bugline.events.ReportAnalysed;
import dev.bugline.events.ReportMerged;
import dev.bugline.events.ReportResubmitted;
import dev.bugline.platform.domain.Ids;
import dev.bugline.platform.domain.Stamper;
import dev.bugline.platform.domain.Step;
import java.util.List;
import org.apache.avro.specific.SpecificRecord;

/** Merges reports that have the same title and body. */
final class TriageStep implements Step {
    private final Store store;

    TriageStep(Store store) {
        this.store = store;
    }

    @Override
    public List<SpecificRecord> apply(SpecificRecord event, Stamper stamper) {
        if (!(event instanceof ReportAnalysed analysed)) {
            return List.of();
        }
        Report report = analysed.getReport();
        String problemId = report.getBody().isBlank()
                ? Ids.of("p", analysed.getScope(), report.getId())
                : Ids.of("p", analysed.getScope(), report.getTitle(), report.getBody());
        if (store.get(problemId + report.getId()) != null) {
            return List.of(new ReportResubmitted(stamper.next(), problemId, analysed.getOrigin(), report.getId()));
        }
        store.put(problemId + report.getId(), new byte[0]);
        byte[] first = store.get(problemId);
        byte[] seen = store.get(problemId + "/seen");
        int occurrences = seen == null ? 1 : Integer.parseInt(new String(seen, UTF_8)) + 1;
        store.put(problemId + "/seen", String.valueOf(occurrences).getBytes(UTF_8));
        if (first == null) {
            store.put(
                    problemId,
                    requireNonNullElse(report.getSourceId(), report.getId()).getBytes(UTF_8));
            Problem problem = Problem.newBuilder()
                    .setScope(analysed.getScope())
                    .setOrigin(analysed.getOrigin())
                    .setReport(report)
                    .setAnalysis(analysed.getAnalysis())
                    .build();
            return List.of(new ProblemOpened(stamper.next(), problemId, problem));
        }
        return List.of(ReportMerged.newBuilder()
                .setEnvelope(stamper.next())
                .setProblemId(problemId)
                .setOrigin(analysed.getOrigin())
                .setReport(report)
                .setInto(new String(first, UTF_8))
                .setReason("It has the same title and text.")
                .setOccurrences(occurrences)
                .setLastSeenAt(requireNonNullElse(
                        report.getStatedAt(), analysed.getEnvelope().getAt()))
                .setNewText(false)
                .build());
    }
}
