package dev.bugline.duplicates;

import static dev.bugline.duplicates.Desk.NOW;
import static dev.bugline.duplicates.Desk.issue;
import static dev.bugline.duplicates.Reports.crash;
import static dev.bugline.duplicates.Reports.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bugline.events.Candidate;
import dev.bugline.events.ProblemOpened;
import dev.bugline.events.Report;
import dev.bugline.events.ReportMerged;
import dev.bugline.events.ReportResubmitted;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RepeatsTest {
    private Desk desk;

    @BeforeEach
    void open(@TempDir Path scratch) {
        desk = new Desk(scratch);
    }

    @Test
    void shouldMergeTheSameTextAndCountIt() {
        ProblemOpened first = desk.opens(text("A", "Cart is empty", "After login."));
        ReportMerged second =
                desk.merges(text("B", "CART is  empty", "After\nlogin. ").setStatedAt(NOW.minusSeconds(9)));

        assertThat(second.getProblemId()).isEqualTo(first.getProblemId());
        assertThat(second.getInto()).isEqualTo("A");
        assertThat(second.getOccurrences()).isEqualTo(2);
        assertThat(second.getLastSeenAt()).isEqualTo(NOW);
        assertThat(second.getNewText()).isFalse();
        assertThat(second.getCandidates()).extracting(Candidate::getId).containsExactly("A");
    }

    @Test
    void shouldNeverMergeOnATitleOrASourceIdAlone() {
        desk.opens(text("A", "Crash", ""));
        desk.opens(text("B", "Crash", " "));
        desk.opens(text("A", "Crash", "Other words.").setId("r-edited"));
    }

    @Test
    void shouldChangeNothingWhenAReportComesAgain() {
        String problemId = desk.opens(crash("A", "order 1")).getProblemId();
        desk.merges(crash("B", "order 2"));

        assertThat(desk.submit(crash("A", "order 1"), ReportResubmitted.class).getProblemId())
                .isEqualTo(problemId);
        assertThat(desk.submit(crash("B", "order 2"), ReportResubmitted.class).getProblemId())
                .isEqualTo(problemId);
        assertThat(desk.merges(crash("C", "order 3")).getOccurrences()).isEqualTo(3);
    }

    @Test
    void shouldKeepScopesApart() {
        ProblemOpened ours = desk.opens(crash("A", "order 1"));

        assertThat(desk.give(Desk.analysed("other", crash("A", "order 1"))))
                .singleElement()
                .isInstanceOfSatisfying(ProblemOpened.class, theirs -> {
                    assertThat(theirs.getProblemId()).isNotEqualTo(ours.getProblemId());
                    assertThat(theirs.getProblem().getCandidates()).isEmpty();
                });
    }

    @Test
    void shouldJoinTheOlderOfTwoMatchingProblems() {
        desk.opens(crash("A", "order 1"));
        desk.opens(text("B", "Checkout fails", "").setSourceIdentity("sentry:7"));

        assertThat(desk.merges(crash("C", "order 2").setSourceIdentity("sentry:7"))
                        .getInto())
                .isEqualTo("A");
    }

    @Test
    void shouldAddTextOnlyWhenItSaysSomethingNew() {
        desk.opens(alert("A", "Disk at 91% on 10.0.0.1\nSince Mon 10:02"));

        assertThat(desk.merges(alert("B", "Since Tue 23:59\nDisk at 97% on 10.0.4.12"))
                        .getNewText())
                .isFalse();
        assertThat(desk.merges(alert("C", "Disk at 99% on 10.0.0.1\nWrites now fail"))
                        .getNewText())
                .isTrue();
        assertThat(desk.merges(alert("D", "Writes now fail")).getNewText()).isFalse();
    }

    @Test
    void shouldAddTheTextsOfAStormOnlyTenTimes() {
        desk.opens(alert("first", "Disk is full"));
        List<ReportMerged> storm = IntStream.range(1, 40)
                .mapToObj(number -> desk.merges(alert("n" + number, "z".repeat(number) + " is full")))
                .toList();

        assertThat(storm).filteredOn(ReportMerged::getNewText).hasSize(10);
    }

    @Test
    void shouldUpdateOurTicketByItsKey() {
        ProblemOpened opened = desk.opens(text("A", "Cart is empty", "After login."));
        desk.mirror(Desk.ticket(4, opened));
        ReportMerged update =
                desk.merges(text("B", "Cart is empty", "Also on logout.").setJiraKey("bug-4"));

        assertThat(update.getProblemId()).isEqualTo(opened.getProblemId());
        assertThat(update.getIssueKey()).isEqualTo("BUG-4");
        assertThat(update.getNewText()).isTrue();
    }

    @Test
    void shouldUpdateAnothersTicketAsOneProblemBeforeAndAfterItIsMirroredOrMoved() {
        ReportMerged before = desk.merges(text("A", "More", "One.").setJiraKey("BUG-9"));
        desk.mirror(issue(9));
        desk.mirror(issue(9).setKey("OPS-2"));
        ReportMerged after = desk.merges(text("B", "More", "Two.").setJiraKey("BUG-9"));

        assertThat(before.getIssueKey()).isEqualTo("BUG-9");
        assertThat(before.getInto()).isEqualTo("BUG-9");
        assertThat(after.getProblemId()).isEqualTo(before.getProblemId());
        assertThat(after.getIssueKey()).isEqualTo("OPS-2");
    }

    @Test
    void shouldMergeIntoAMirroredIssueThatHasTheSameText() {
        desk.mirror(issue(2).setSummary("Cart is empty").setDescription("After login."));
        desk.mirror(issue(1).setSummary("Cart is empty").setDescription("After login."));

        assertThat(desk.merges(text("A", "Cart is empty", "After login.")).getIssueKey())
                .isEqualTo("BUG-1");
    }

    private static Report.Builder alert(String id, String body) {
        return text(id, "DiskFull", body).setSourceIdentity("alertmanager:9f");
    }
}
