package dev.bugline.cli.file;

import dev.bugline.audit.domain.Outcome;
import dev.bugline.audit.domain.Status;
import dev.bugline.events.IssueRef;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Two items of one run with the same content are one report. The later is shown as merged, so no ticket is counted twice. */
final class Twins {
    private final Map<String, String> firstSource = new HashMap<>();

    Outcome mark(Outcome outcome) {
        String reportId = outcome.reportId();
        String first = reportId == null ? null : firstSource.putIfAbsent(reportId, outcome.source());
        if (reportId == null
                || first == null
                || (outcome.status() != Status.FILED && outcome.status() != Status.DRAFTED)) {
            return outcome;
        }
        String id = Optional.ofNullable(outcome.sourceId())
                .or(() -> outcome.issue().map(IssueRef::getKey))
                .orElse(reportId);
        return outcome.mergedInto(id, "It is identical to " + first + ".");
    }
}
