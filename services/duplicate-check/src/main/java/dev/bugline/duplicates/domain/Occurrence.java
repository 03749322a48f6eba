package dev.bugline.duplicates.domain;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bugline.duplicates.domain.identity.IdentityKey;
import dev.bugline.duplicates.domain.identity.ProblemIds;
import dev.bugline.duplicates.domain.similarity.Text;
import dev.bugline.events.Analysis;
import dev.bugline.events.Candidate;
import dev.bugline.events.Origin;
import dev.bugline.events.Problem;
import dev.bugline.events.Regression;
import dev.bugline.events.Report;
import dev.bugline.events.ReportAnalysed;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A report, with when it occurred and its identity keys, broadest first. */
record Occurrence(String scope, Origin origin, Report report, Analysis analysis, Instant at, List<IdentityKey> keys) {

    static Occurrence of(ReportAnalysed event) {
        Report report = event.getReport();
        return new Occurrence(
                event.getScope(),
                event.getOrigin(),
                report,
                event.getAnalysis(),
                requireNonNullElse(report.getStatedAt(), event.getEnvelope().getAt()),
                IdentityKey.of(event.getScope(), report));
    }

    /** Of a report that was merged or held. */
    static Occurrence kept(Ledger ledger, String reportId) {
        Problem kept = ledger.get(Slot.kept(reportId));
        return new Occurrence(
                kept.getScope(),
                kept.getOrigin(),
                kept.getReport(),
                kept.getAnalysis(),
                requireNonNull(ledger.get(Slot.report(reportId)).getOccurredAt()),
                IdentityKey.of(kept.getScope(), kept.getReport()));
    }

    String id() {
        return report.getId();
    }

    /** The id of the problem that it opens if it matches none. */
    String freshProblemId() {
        return keys.isEmpty() ? ProblemIds.ofReport(scope, id()) : keys.get(0).id();
    }

    Text text() {
        return Text.of(report, at);
    }

    List<String> aliasesOf(String problemId) {
        return keys.stream()
                .map(IdentityKey::id)
                .filter(id -> !id.equals(problemId))
                .toList();
    }

    Problem asProblem(List<String> aliases, List<Candidate> candidates, @Nullable Regression regression) {
        return Problem.newBuilder()
                .setScope(scope)
                .setOrigin(origin)
                .setReport(report)
                .setAnalysis(analysis)
                .setAliases(aliases)
                .setCandidates(candidates)
                .setRegression(regression)
                .build();
    }
}
