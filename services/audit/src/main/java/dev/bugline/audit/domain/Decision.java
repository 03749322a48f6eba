package dev.bugline.audit.domain;

import dev.bugline.events.Candidate;
import dev.bugline.events.Origin;
import dev.bugline.events.Problem;
import dev.bugline.events.ProblemOpened;
import dev.bugline.events.Report;
import dev.bugline.events.ReportHeld;
import dev.bugline.events.ReportMerged;
import dev.bugline.events.Suspect;
import java.util.List;
import java.util.Optional;
import org.apache.avro.specific.SpecificRecord;

/** Duplicate-check's word on one report, whichever event gave it. The event is one of the three in {@link #of}. */
public record Decision(
        SpecificRecord event,
        String problemId,
        Origin origin,
        Report report,
        List<Candidate> candidates,
        List<String> files) {

    public static Optional<Decision> of(SpecificRecord event) {
        if (event instanceof ProblemOpened opened) {
            return Optional.of(of(event, opened.getProblemId(), opened.getProblem()));
        }
        if (event instanceof ReportHeld held) {
            return Optional.of(of(event, held.getProblemId(), held.getProblem()));
        }
        if (event instanceof ReportMerged merged) {
            return Optional.of(new Decision(
                    event,
                    merged.getProblemId(),
                    merged.getOrigin(),
                    merged.getReport(),
                    merged.getCandidates(),
                    merged.getFiles()));
        }
        return Optional.empty();
    }

    private static Decision of(SpecificRecord event, String problemId, Problem problem) {
        List<String> files = problem.getAnalysis().getSuspects().stream()
                .map(Suspect::getPath)
                .toList();
        return new Decision(event, problemId, problem.getOrigin(), problem.getReport(), problem.getCandidates(), files);
    }
}
