package dev.bugline.duplicates;

import static dev.bugline.duplicates.Desk.issue;
import static dev.bugline.duplicates.Desk.ticket;
import static dev.bugline.duplicates.Reports.crash;
import static dev.bugline.duplicates.Reports.text;
import static dev.bugline.events.Verdict.FILE;
import static dev.bugline.events.Verdict.MERGE;
import static dev.bugline.events.Verdict.SPLIT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;

import dev.bugline.events.Candidate;
import dev.bugline.events.MergeUndone;
import dev.bugline.events.ProblemOpened;
import dev.bugline.events.ProblemsLinked;
import dev.bugline.events.Report;
import dev.bugline.events.ReportHeld;
import dev.bugline.events.ReportMerged;
import dev.bugline.events.ReportResubmitted;
import dev.bugline.events.Standing;
import dev.bugline.events.VerdictGiven;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.avro.specific.SpecificRecord;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerdictsTest {
    @TempDir
    private Path scratch;

    private Desk desk;
    private ProblemOpened original;

    @BeforeEach
    void open() {
        desk = new Desk(scratch, Map.of("duplicates.hold", true));
        original = desk.opens(text("A", "Coupon is applied twice at checkout", "The total drops by the coupon twice."));
    }

    @Test
    void shouldHoldASimilarReportWithItsRepeatsUntilItIsFiled() {
        ReportHeld held = desk.submit(similar("B"), ReportHeld.class);
        ReportHeld again = desk.submit(similar("B"), ReportHeld.class);
        ReportHeld repeat = desk.submit(similar("C"), ReportHeld.class);
        List<SpecificRecord> events = desk.rule(FILE, "r-C", null);

        assertThat(held.getReason()).isEqualTo("It may be the same problem as A.");
        assertThat(again.getProblem()).isEqualTo(held.getProblem());
        assertThat(repeat.getProblemId()).isEqualTo(held.getProblemId());
        assertThat(events).hasExactlyElementsOfTypes(ProblemOpened.class, ReportMerged.class);
        assertThat(((ProblemOpened) events.get(0)).getProblem()).isEqualTo(held.getProblem());
        assertThat(desk.merges(similar("D")))
                .extracting(ReportMerged::getProblemId, ReportMerged::getOccurrences)
                .containsExactly(held.getProblemId(), 3);
    }

    @Test
    void shouldMergeAHeldReportWithItsRepeatsAndThoseToCome() {
        desk.submit(similar("B"), ReportHeld.class);
        desk.submit(similar("C"), ReportHeld.class);

        assertThat(desk.rule(MERGE, "r-B", "r-A"))
                .map(ReportMerged.class::cast)
                .extracting(ReportMerged::getInto, ReportMerged::getOccurrences, ReportMerged::getNewText)
                .containsExactly(tuple("A", 2, true), tuple("A", 3, false));
        assertThat(desk.merges(similar("D")).getInto()).isEqualTo("A");
        desk.submit(similar("B"), ReportResubmitted.class);
    }

    @Test
    void shouldSplitAReportAndItsIdenticalRepeatsButNotTheCrashsOthers() {
        ProblemOpened first = desk.opens(crash("X", "order 1"));
        desk.merges(crash("Y", "order 2"));
        List<SpecificRecord> events = desk.rule(SPLIT, "r-Y", null);
        MergeUndone undone = (MergeUndone) events.get(0);
        ProblemOpened split = (ProblemOpened) events.get(1);

        assertThat(List.of(undone.getProblemId(), undone.getReportId(), undone.getOccurrences()))
                .isEqualTo(List.of(first.getProblemId(), "r-Y", 1));
        assertThat(split.getProblem().getReport())
                .isEqualTo(crash("Y", "order 2").build());
        assertThat(split.getProblem().getCandidates())
                .extracting(Candidate::getId)
                .doesNotContain("X");

        Desk wiped = new Desk(scratch);
        wiped.mirror(ticket(1, first));
        wiped.mirror(ticket(2, split));
        for (Desk each : List.of(desk, wiped)) {
            assertThat(each.merges(crash("Y2", "order 2")).getProblemId()).isEqualTo(split.getProblemId());
            assertThat(each.merges(crash("Z", "order 3")).getProblemId()).isEqualTo(first.getProblemId());
        }
    }

    @Test
    void shouldUndoAPersonsOwnMergeAndIgnoreThatVerdictWhenItIsReadAgain() {
        desk.submit(similar("B"), ReportHeld.class);
        VerdictGiven merge = Desk.verdict(MERGE, "r-B", "r-A");
        desk.give(merge);
        List<SpecificRecord> events = desk.rule(SPLIT, "r-B", null);

        assertThat(((MergeUndone) events.get(0)).getCommented()).isTrue();
        assertThat(desk.give(merge)).isEmpty();
        ReportMerged repeat = desk.merges(similar("C"));
        assertThat(repeat.getProblemId()).isEqualTo(((ProblemOpened) events.get(1)).getProblemId());
        assertThat(repeat.getCandidates()).extracting(Candidate::getId).containsExactly("B", "A");
    }

    @Test
    void shouldMoveAMergedReportToAnotherProblem() {
        desk.opens(crash("X", "order 1"));
        desk.merges(crash("Y", "order 2"));

        assertThat(desk.rule(MERGE, "r-Y", "r-A")).hasExactlyElementsOfTypes(MergeUndone.class, ReportMerged.class);
        assertThat(desk.merges(crash("Y2", "order 2")).getInto()).isEqualTo("A");
    }

    @Test
    void shouldLinkTwoProblemsAndSendRepeatsToTheOriginalUntilTheLinkIsRemoved() {
        ProblemOpened duplicate = desk.opens(crash("X", "order 1"));
        desk.mirror(issue(7));
        ProblemsLinked linked =
                (ProblemsLinked) desk.rule(MERGE, "r-X", "bug-7").get(0);

        assertThat(linked.getProblemId()).isEqualTo(duplicate.getProblemId());
        assertThat(linked.getOriginalKey()).isEqualTo("BUG-7");
        assertThat(desk.merges(crash("Y", "order 2")).getProblemId()).isEqualTo(linked.getOriginalId());

        desk.mirror(ticket(8, duplicate).setDuplicateOf("BUG-7"));
        desk.mirror(ticket(8, duplicate));
        assertThat(desk.merges(crash("Z", "order 3")).getIssueKey()).isEqualTo("BUG-8");
    }

    @Test
    void shouldRefuseWhatCannotApplyAndChangeNothing() {
        desk.opens(crash("X", "order 1"));
        desk.rule(MERGE, "r-X", "r-A");
        desk.submit(similar("B"), ReportHeld.class);
        desk.mirror(issue(3).setStanding(Standing.GONE));
        Map<VerdictGiven, String> refusals = Map.of(
                Desk.verdict(FILE, "r-none", null), "No report has the id r-none",
                Desk.verdict(SPLIT, "r-A", null), "A already has a ticket of its own",
                Desk.verdict(MERGE, "r-B", null), "needs a target",
                Desk.verdict(MERGE, "r-B", "BUG-99"), "BUG-99 is neither",
                Desk.verdict(MERGE, "r-B", "BUG-3"), "was deleted",
                Desk.verdict(MERGE, "r-A", "r-B"), "r-B is itself waiting",
                Desk.verdict(MERGE, "r-A", "r-X"), "already belongs to A");

        refusals.forEach((verdict, message) -> assertThatIllegalArgumentException()
                .isThrownBy(() -> desk.give(verdict))
                .withMessageContaining(message));
        desk.submit(similar("B"), ReportHeld.class);
        assertThat(desk.merges(crash("Y", "order 2")).getProblemId()).isEqualTo(original.getProblemId());
    }

    private static Report.Builder similar(String id) {
        return text(id, "Coupon applied twice at checkout", "The coupon drops the total twice, it seems.");
    }
}
