package dev.bugline.planning.domain;

import dev.bugline.events.Analysis;
import dev.bugline.events.Citation;
import dev.bugline.events.Fix;
import dev.bugline.events.Plan;
import dev.bugline.events.Report;
import dev.bugline.events.Suspect;
import java.util.List;
import java.util.Optional;

/** Plans from what the report and the repository say, and from nothing else. */
final class RulePlanner {
    private static final int MOST_TESTS = 2;

    private RulePlanner() {}

    static Plan plan(Report report, Analysis analysis) {
        Optional<Fix> fix = Fixes.choose(report);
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
