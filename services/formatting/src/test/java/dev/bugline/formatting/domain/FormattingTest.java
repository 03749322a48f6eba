package dev.bugline.formatting.domain;

import static dev.bugline.formatting.domain.Given.NOON;
import static dev.bugline.formatting.domain.Given.PROBLEM;
import static dev.bugline.formatting.domain.Given.REPORT;
import static dev.bugline.formatting.domain.Given.stamper;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import dev.bugline.events.FilingRequested;
import dev.bugline.events.FollowUp;
import dev.bugline.events.FollowUpKind;
import dev.bugline.events.FollowUpsFormatted;
import dev.bugline.events.Marker;
import dev.bugline.events.MergeUndone;
import dev.bugline.events.Plan;
import dev.bugline.events.Problem;
import dev.bugline.events.ProblemsLinked;
import dev.bugline.events.Regression;
import dev.bugline.events.Report;
import dev.bugline.events.ReportMerged;
import dev.bugline.events.ReportResubmitted;
import dev.bugline.events.SectionKind;
import dev.bugline.events.TicketFormatted;
import dev.bugline.platform.domain.Ids;
import java.util.List;
import org.apache.avro.specific.SpecificRecord;
import org.junit.jupiter.api.Test;

class FormattingTest {
    private static final String SEEN = Ids.of("c", PROBLEM, "seen");
    private static final String TEXT = Ids.of("c", PROBLEM, REPORT);

    private final Formatting formatting = new Formatting(Layout.standard(), true);
    private final Report.Builder report =
            Given.report("Export hangs", Given.section(SectionKind.SUMMARY, null, "Also on tablets."));

    @Test
    void shouldMarkATicketAndKeepItADraftWhenItsOriginSaysSo() {
        Problem.Builder problem =
                Given.problem(report).setOrigin(Given.origin(true)).setAliases(List.of("p-other"));

        TicketFormatted formatted =
                only(Given.proposed(problem, Plan.newBuilder()).build(), TicketFormatted.class);

        assertThat(formatted.getMarker()).isEqualTo(new Marker(PROBLEM, REPORT, List.of("p-other")));
        assertThat(formatted.getDraftOnly()).isTrue();
    }

    @Test
    void shouldAnnounceAndLinkARegression() {
        Problem.Builder problem = Given.problem(report)
                .setRegression(new Regression("BUG-7", "https://jira.example.test/browse/BUG-7", NOON));

        List<SpecificRecord> events =
                formatting.apply(Given.proposed(problem, Plan.newBuilder()).build(), stamper());

        assertThat(events).hasSize(2);
        assertThat(((TicketFormatted) events.get(0)).getTicket().getDescription())
                .startsWith(
                        "**Regression of [BUG-7](https://jira.example.test/browse/BUG-7)**, which was closed as fixed on 2026-03-09.");
        FollowUp link = Iterables.getOnlyElement(((FollowUpsFormatted) events.get(1)).getFollowUps());
        assertThat(link.getKind()).isEqualTo(FollowUpKind.LINK_RELATES);
        assertThat(link.getOtherKey()).isEqualTo("BUG-7");
    }

    @Test
    void shouldCountRepeatsInOneComment() {
        assertThat(additions(merged().setOccurrences(500).build()))
                .containsExactly(new FollowUp(
                        SEEN,
                        FollowUpKind.COMMENT,
                        "**Seen 500 times**, most recently on 2026-03-09 12:00 UTC.",
                        null,
                        null));
    }

    @Test
    void shouldKeepNewTextAndReopenWhenAsked() {
        FollowUpsFormatted formatted =
                only(merged().setNewText(true).setReopens(true).build(), FollowUpsFormatted.class);

        assertThat(formatted.getIssueKey()).isEqualTo("BUG-1");
        assertThat(formatted.getFollowUps())
                .extracting(FollowUp::getKind)
                .containsExactly(FollowUpKind.COMMENT, FollowUpKind.COMMENT, FollowUpKind.REOPEN);
        assertThat(formatted.getFollowUps().get(1).getId()).isEqualTo(TEXT);
        assertThat(formatted.getFollowUps().get(1).getText())
                .contains("Export hangs", "Also on tablets.", "the same trace");
    }

    @Test
    void shouldNotCountAnUpdateAsAnOccurrence() {
        ReportMerged update = merged().setReport(report.setJiraKey("BUG-1").build())
                .setNewText(true)
                .build();

        assertThat(Iterables.getOnlyElement(additions(update)).getText()).startsWith("**Update:** Export hangs");
    }

    @Test
    void shouldCorrectOnlyTheCommentsThatAMergeMade() {
        List<FollowUp> corrections = additions(new MergeUndone(stamper().next(), PROBLEM, REPORT, 1, true));

        assertThat(corrections).extracting(FollowUp::getId).containsExactly(SEEN, TEXT);
        assertThat(corrections.get(0).getText()).startsWith("**Seen once**");
        assertThat(additions(new MergeUndone(stamper().next(), PROBLEM, REPORT, 1, false)))
                .extracting(FollowUp::getId)
                .containsExactly(SEEN);
    }

    @Test
    void shouldLinkDuplicatesAndReleaseNoDraftWithoutJira() {
        ProblemsLinked linked = new ProblemsLinked(stamper().next(), PROBLEM, "p-original", null);

        FollowUp link = Iterables.getOnlyElement(additions(linked));

        assertThat(link.getKind()).isEqualTo(FollowUpKind.LINK_DUPLICATES);
        assertThat(link.getOtherProblemId()).isEqualTo("p-original");
        assertThat(only(linked, FollowUpsFormatted.class).getDraftOnly()).isFalse();
        assertThat(((FollowUpsFormatted) new Formatting(Layout.standard(), false)
                                .apply(linked, stamper())
                                .get(0))
                        .getDraftOnly())
                .isTrue();
    }

    @Test
    void shouldRequestFilingForAResubmission() {
        ReportResubmitted again = new ReportResubmitted(stamper().next(), PROBLEM, Given.origin(true), REPORT);

        assertThat(only(again, FilingRequested.class).getDraftOnly()).isTrue();
    }

    private ReportMerged.Builder merged() {
        return ReportMerged.newBuilder()
                .setEnvelope(stamper().next())
                .setProblemId(PROBLEM)
                .setIssueKey("BUG-1")
                .setOrigin(Given.origin(false))
                .setReport(report.build())
                .setInto("BUG-1")
                .setReason("the same trace")
                .setOccurrences(2)
                .setLastSeenAt(NOON)
                .setNewText(false);
    }

    private List<FollowUp> additions(SpecificRecord event) {
        return only(event, FollowUpsFormatted.class).getFollowUps();
    }

    private <T> T only(SpecificRecord event, Class<T> type) {
        return type.cast(Iterables.getOnlyElement(formatting.apply(event, stamper())));
    }
}
