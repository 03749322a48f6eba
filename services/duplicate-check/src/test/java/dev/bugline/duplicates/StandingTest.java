package dev.bugline.duplicates;

import static dev.bugline.duplicates.Desk.NOW;
import static dev.bugline.duplicates.Desk.issue;
import static dev.bugline.duplicates.Desk.ticket;
import static dev.bugline.duplicates.Reports.crash;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bugline.events.IssueMirrored;
import dev.bugline.events.ProblemOpened;
import dev.bugline.events.Regression;
import dev.bugline.events.ReportMerged;
import dev.bugline.events.ReportResubmitted;
import dev.bugline.events.Standing;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Repeats of tickets that were closed or deleted, and what the markers in Jira teach an empty store. */
class StandingTest {
    private static final Instant FIXED_AT = NOW.minus(Duration.ofDays(5));

    @TempDir
    private Path scratch;

    private Desk desk;
    private ProblemOpened first;

    @BeforeEach
    void open() {
        desk = new Desk(scratch);
        first = desk.opens(crash("A", "order 1").setSourceIdentity("sentry:1"));
    }

    @Test
    void shouldOpenOneRegressionForRepeatsAfterTheGracePeriod() {
        desk.mirror(fixed(1, first));
        ReportMerged early = desk.merges(crash("B", "order 2").setStatedAt(FIXED_AT.plus(Duration.ofHours(23))));
        ProblemOpened regression = desk.opens(crash("C", "order 3"));

        assertThat(early.getProblemId()).isEqualTo(first.getProblemId());
        assertThat(regression.getProblemId()).isNotEqualTo(first.getProblemId());
        assertThat(regression.getProblem().getRegression())
                .isEqualTo(new Regression("BUG-1", "https://jira.example/browse/BUG-1", FIXED_AT));
        assertThat(desk.merges(crash("D", "order 4")).getProblemId()).isEqualTo(regression.getProblemId());
        assertThat(desk.merges(crash("E", "order 5").setStatedAt(FIXED_AT)).getProblemId())
                .isEqualTo(first.getProblemId());
    }

    @Test
    void shouldLinkASecondRegressionToTheFirst() {
        desk.mirror(fixed(1, first));
        desk.mirror(fixed(2, desk.opens(crash("B", "order 2"))));

        assertThat(desk.opens(crash("C", "order 3"))
                        .getProblem()
                        .getRegression()
                        .getKey())
                .isEqualTo("BUG-2");
    }

    @Test
    void shouldReopenOnceForEachFixWhenSoSet() {
        Desk reopening = new Desk(scratch, Map.of("duplicates.reopen", true, "duplicates.grace", "1h"));
        reopening.mirror(fixed(1, first));

        assertThat(reopening.merges(crash("B", "order 2")).getReopens()).isTrue();
        assertThat(reopening.merges(crash("C", "order 3")).getReopens()).isFalse();
        reopening.mirror(fixed(1, first).setResolvedAt(NOW.minus(Duration.ofHours(2))));
        assertThat(reopening.merges(crash("D", "order 4")).getReopens()).isTrue();
    }

    @Test
    void shouldLeaveADeclinedTicketClosed() {
        desk.mirror(fixed(1, first).setStanding(Standing.DECLINED));
        ReportMerged repeat = desk.merges(crash("B", "order 2"));

        assertThat(repeat.getIssueKey()).isEqualTo("BUG-1");
        assertThat(repeat.getReopens()).isFalse();
    }

    @Test
    void shouldPassRepeatsToTheOriginalAndHeedItsFix() {
        desk.mirror(ticket(2, first).setStanding(Standing.DUPLICATE).setDuplicateOf("BUG-1"));
        ReportMerged passed = desk.merges(crash("B", "order 2"));
        desk.mirror(issue(1).setStanding(Standing.FIXED).setResolvedAt(FIXED_AT));

        assertThat(passed.getIssueKey()).isEqualTo("BUG-1");
        assertThat(passed.getNewText()).isTrue();
        assertThat(desk.opens(crash("C", "order 3"))
                        .getProblem()
                        .getRegression()
                        .getKey())
                .isEqualTo("BUG-1");
    }

    @Test
    void shouldEndACircleOfDuplicates() {
        desk.mirror(ticket(2, first).setStanding(Standing.DUPLICATE).setDuplicateOf("BUG-1"));
        desk.mirror(issue(1).setStanding(Standing.DUPLICATE).setDuplicateOf("BUG-2"));

        assertThat(desk.merges(crash("B", "order 2")).getIssueKey()).isEqualTo("BUG-2");
    }

    @Test
    void shouldGiveRepeatsOfADeletedTicketOneNewTicket() {
        desk.mirror(ticket(1, first));
        desk.mirror(issue(1).setStanding(Standing.GONE));
        ProblemOpened again = desk.opens(crash("B", "order 2"));

        assertThat(again.getProblemId()).isNotEqualTo(first.getProblemId());
        assertThat(again.getProblem().getRegression()).isNull();
        assertThat(desk.merges(crash("C", "order 3").setJiraKey("BUG-1")).getProblemId())
                .isEqualTo(again.getProblemId());
    }

    @Test
    void shouldKeepToTheOlderOfTwoIssuesWithOneMarker() {
        desk.mirror(fixed(2, first));
        desk.mirror(ticket(1, first));
        desk.mirror(fixed(2, first));

        assertThat(desk.merges(crash("B", "order 2")).getIssueKey()).isEqualTo("BUG-1");
        assertThat(desk.merges(crash("C", "order 3").setJiraKey("BUG-2")).getIssueKey())
                .isEqualTo("BUG-2");
    }

    @Test
    void shouldAdoptTheMarkersOwnReportAfterAWipeEvenWhenItsTicketIsFixed() {
        Desk wiped = new Desk(scratch);
        wiped.mirror(fixed(1, first));
        ProblemOpened again = wiped.opens(crash("A", "order 1").setSourceIdentity("sentry:1"));

        assertThat(again.getProblemId()).isEqualTo(first.getProblemId());
        assertThat(again.getProblem()).isEqualTo(first.getProblem());
        wiped.submit(crash("A", "order 1"), ReportResubmitted.class);
    }

    @Test
    void shouldFindTheOpenRegressionAfterAWipeInWhateverOrderIssuesCome() {
        desk.mirror(fixed(1, first));
        ProblemOpened regression = desk.opens(crash("B", "order 2"));
        Desk wiped = new Desk(scratch);
        wiped.mirror(ticket(2, regression));
        wiped.mirror(fixed(1, first));

        assertThat(wiped.merges(crash("C", "order 3")).getIssueKey()).isEqualTo("BUG-2");
        assertThat(wiped.merges(crash("D", "order 4").setStatedAt(FIXED_AT)).getIssueKey())
                .isEqualTo("BUG-1");
    }

    private static IssueMirrored.Builder fixed(int number, ProblemOpened opened) {
        return ticket(number, opened).setStanding(Standing.FIXED).setResolvedAt(FIXED_AT);
    }
}
