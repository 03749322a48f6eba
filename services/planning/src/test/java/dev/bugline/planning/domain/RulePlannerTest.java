package dev.bugline.planning.domain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bugline.events.Analysis;
import dev.bugline.events.CheckedCitation;
import dev.bugline.events.Choice;
import dev.bugline.events.Citation;
import dev.bugline.events.CitationStatus;
import dev.bugline.events.Fix;
import dev.bugline.events.Frame;
import dev.bugline.events.Lead;
import dev.bugline.events.LeadKind;
import dev.bugline.events.Plan;
import dev.bugline.events.Remedy;
import dev.bugline.events.Report;
import dev.bugline.events.Rollback;
import dev.bugline.events.Section;
import dev.bugline.events.SectionKind;
import dev.bugline.events.Suspect;
import dev.bugline.events.Thrown;
import dev.bugline.events.Tier;
import dev.bugline.events.Trace;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RulePlannerTest {
    private static final Analysis NONE = Analysis.newBuilder().build();

    private final Report.Builder report =
            Report.newBuilder().setId("r").setFormat("markdown").setTitle("t").setBody("");

    @Test
    void shouldTakeTheRecommendedFixWhateverItsTier() {
        Fix fix = fix(
                remedy("a").setTier(Tier.QUICK).setRecommended(true),
                remedy("b").setTier(Tier.PROPER));

        assertThat(fix).isEqualTo(new Fix(List.of(0), Choice.RECOMMENDED, Tier.QUICK, null, List.of()));
    }

    @Test
    void shouldPreferTheProperTierAndThenTheSmaller() {
        Remedy.Builder quick = remedy("a").setTier(Tier.QUICK);
        Remedy.Builder comprehensive = remedy("c").setTier(Tier.COMPREHENSIVE);

        assertThat(fix(quick, remedy("b").setTier(Tier.PROPER), comprehensive).getRemedies())
                .containsExactly(1);
        assertThat(fix(comprehensive, quick))
                .extracting(Fix::getRemedies, Fix::getChoice)
                .containsExactly(List.of(1), Choice.SMALLEST_TIER);
    }

    @Test
    void shouldCarryOutAllPhasesButOnlyOneOption() {
        assertThat(fix(remedy("Phase 1"), remedy("Phase 2")).getRemedies()).containsExactly(0, 1);
        assertThat(fix(remedy("Option A"), remedy("Option B"), remedy("Next steps")))
                .extracting(Fix::getRemedies, Fix::getChoice)
                .containsExactly(List.of(0, 2), Choice.FIRST);
    }

    @Test
    void shouldPreferTheOptionThatChangesTheCause() {
        report.setSections(List.of(new Section(SectionKind.CAUSE, null, "See `slot.ts`")));

        assertThat(fix(remedy("Option A", "button.ts"), remedy("Option B", "slot.ts")))
                .extracting(Fix::getRemedies, Fix::getChoice)
                .containsExactly(List.of(1), Choice.AT_CAUSE);
    }

    @Test
    void shouldFitTheRollbackToTheChange() {
        assertThat(fix(remedy("a", "a.py")).getRollback()).isEqualTo(Rollback.REVERT);
        assertThat(fix(remedy("a", "a.py").setTier(Tier.COMPREHENSIVE)).getRollback())
                .isEqualTo(Rollback.STAGED);
        assertThat(fix(remedy("a", "a.py", "db/schema.sql")))
                .extracting(Fix::getRollback, Fix::getRollbackFiles)
                .containsExactly(Rollback.MIGRATION, List.of("db/schema.sql"));
    }

    @Test
    void shouldLeadFromTheOriginalCausesFramesToCloseSuspects() {
        report.setTraces(List.of(
                new Trace("java", List.of(thrown("Job.java"), thrown("Long.java", "Parser.java", "Reader.java")))));
        Analysis analysis = Analysis.newBuilder()
                .setCitations(
                        List.of(found("Job.java"), found("Reader.java"), found("Parser.java"), missing("Long.java")))
                .setSuspects(List.of(suspect("Parser.java", 0.9), suspect("Cell.java", 0.8), suspect("Far.java", 0.01)))
                .build();

        Plan plan = RulePlanner.plan(report.build(), analysis);

        assertThat(plan.getFix()).isNull();
        assertThat(plan.getLeads())
                .containsExactly(
                        new Lead(LeadKind.INNERMOST_FRAME, 2),
                        new Lead(LeadKind.CALLER, 1),
                        new Lead(LeadKind.SUSPECT, 1));
        assertThat(plan.getTests()).containsExactly("test/Parser.java");
        assertThat(plan.getOwners()).containsExactly("@Parser.java");
    }

    @Test
    void shouldNotGuessWhenTheFixNamesAFileThatExists() {
        report.setRemedies(List.of(remedy("Fix", "a.py", "gone.py").build()));
        Analysis analysis = Analysis.newBuilder()
                .setCitations(List.of(missing("gone.py"), found("a.py")))
                .setSuspects(List.of(suspect("b.py", 0.9), suspect("a.py", 0.8)))
                .build();

        Plan plan = RulePlanner.plan(report.build(), analysis);

        assertThat(plan.getLeads()).containsExactly(new Lead(LeadKind.CITED, 1));
        assertThat(plan.getTests()).containsExactly("test/a.py");
    }

    @Test
    void shouldPlanNothingFromNothing() {
        assertThat(RulePlanner.plan(report.build(), NONE))
                .isEqualTo(Plan.newBuilder().build());
    }

    private Fix fix(Remedy.Builder... remedies) {
        report.setRemedies(Stream.of(remedies).map(Remedy.Builder::build).toList());
        return RulePlanner.plan(report.build(), NONE).getFix();
    }

    private static Remedy.Builder remedy(String name, String... files) {
        return Remedy.newBuilder()
                .setName(name)
                .setChange("change")
                .setFiles(Stream.of(files).map(RulePlannerTest::cited).toList());
    }

    private static Thrown thrown(String... paths) {
        return new Thrown(
                "Failure",
                "",
                Stream.of(paths)
                        .map(path -> new Frame("f", path, 1, true, false))
                        .toList());
    }

    private static Citation cited(String path) {
        return new Citation(path, 1, null);
    }

    private static CheckedCitation found(String path) {
        return CheckedCitation.newBuilder()
                .setCited(cited(path))
                .setStatus(CitationStatus.VERIFIED)
                .setPath(path)
                .setLine(1)
                .build();
    }

    private static CheckedCitation missing(String path) {
        return CheckedCitation.newBuilder()
                .setCited(cited(path))
                .setStatus(CitationStatus.MISSING)
                .build();
    }

    private static Suspect suspect(String path, double score) {
        return Suspect.newBuilder()
                .setPath(path)
                .setScore(score)
                .setTests(List.of("test/" + path))
                .setOwners(List.of("@" + path))
                .build();
    }
}
