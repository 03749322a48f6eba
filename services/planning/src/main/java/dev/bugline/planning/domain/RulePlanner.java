package dev.bugline.planning.domain;

import dev.bugline.events.Analysis;
import dev.bugline.events.Citation;
import dev.bugline.events.Fix;
import dev.bugline.events.Plan;
import dev.bugline.events.PlanRejected;
import dev.bugline.events.Report;
import dev.bugline.events.Suspect;
import java.util.List;
import java.util.Optional;

/** Plans from what the report and the repository say, and from nothing else. */
final class RulePlanner {
    private static final int MOST_TESTS = 2;

    private RulePlanner() {}

    static Plan plan(Report report, Analysis analysis) {
        return plan(report, analysis, Fixes.choose(report));
    }

    static Plan planAgain(PlanRejected rejected) {
        Report report = rejected.getProblem().getReport();
        Optional<Fix> fix = Optional.ofNullable(rejected.getTier())
                .flatMap(tier -> Fixes.ofTier(report, tier))
                .or(() -> Fixes.choose(report));
        return Plan.newBuilder(plan(report, rejected.getProblem().getAnalysis(), fix))
                .setFeedback(rejected.getFeedback())
                .build();
    }

    private static Plan plan(Report report, Analysis analysis, Optional<Fix> fix) {
        List<Citation> toChange =
                fix.map(chosen -> Fixes.files(report, chosen.getRemedies())).orElse(List.of());
        Leads leads = new Leads(report, analysis, toChange);
        List<Suspect> concerned = leads.focus().stream()
                .flatMap(path -> analysis.getSuspects().stream()
                        .filter(suspect -> suspect.getPath().equals(path)))
                .toList();
        return Plan.newBuilder()
                .setFix(fix.orElse(null))
                .setLeads(leads.all())
                .setTests(concerned.stream()
                        .flatMap(suspect -> suspect.getTests().stream())
                        .filter(test -> !leads.focus().contains(test))
                        .distinct()
                        .limit(MOST_TESTS)
                        .toList())
                .setOwners(concerned.stream()
                        .flatMap(suspect -> suspect.getOwners().stream())
                        .distinct()
                        .toList())
                .build();
    }
}
