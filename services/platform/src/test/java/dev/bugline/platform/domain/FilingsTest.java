package dev.bugline.platform.domain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bugline.events.DraftDiscarded;
import dev.bugline.events.DraftWritten;
import dev.bugline.events.Envelope;
import dev.bugline.events.Filing;
import dev.bugline.events.FilingDeferred;
import dev.bugline.events.FilingRejected;
import dev.bugline.events.FilingRequested;
import dev.bugline.events.FilingStarted;
import dev.bugline.events.FollowUp;
import dev.bugline.events.FollowUpFiled;
import dev.bugline.events.FollowUpKind;
import dev.bugline.events.FollowUpState;
import dev.bugline.events.FollowUpsFormatted;
import dev.bugline.events.IssueRef;
import dev.bugline.events.Kind;
import dev.bugline.events.Marker;
import dev.bugline.events.Ticket;
import dev.bugline.events.TicketFiled;
import dev.bugline.events.TicketFormatted;
import dev.bugline.events.TicketLeftBehind;
import java.time.Instant;
import java.util.List;
import org.apache.avro.specific.SpecificRecord;
import org.junit.jupiter.api.Test;

class FilingsTest {
    private static final String ID = "p-1";
    private static final Envelope ENVELOPE = Stamper.first(
                    new Provenance("test", "1", ""), Instant.EPOCH, 0, null, null)
            .next();
    private static final TicketFiled FILED = new TicketFiled(ENVELOPE, ID, new IssueRef("1", "BUG-1", "url"), false);
    private static final FilingRequested REQUESTED = new FilingRequested(ENVELOPE, ID, false);
    private static final TicketLeftBehind LEFT_BEHIND = new TicketLeftBehind(ENVELOPE, ID);

    @Test
    void shouldStaySendableThroughAnAttemptUntilItIsFiled() {
        assertThat(Filings.sendable(fold(ticket("A", false), started(null)))).isTrue();
        assertThat(fold(ticket("A", false), started(null), new FilingDeferred(ENVELOPE, ID, null, ""))
                        .getAttempt())
                .isNull();
        assertThat(Filings.waiting(fold(ticket("A", false), started(null), FILED, REQUESTED)))
                .isFalse();
    }

    @Test
    void shouldSendADraftFromBeforeJiraOnlyOnRequest() {
        Filing draft = fold(ticket("A", true));

        assertThat(Filings.waiting(draft)).isTrue();
        assertThat(Filings.sendable(draft)).isFalse();
        assertThat(Filings.sendable(Filings.apply(draft, REQUESTED))).isTrue();
    }

    @Test
    void shouldNotTakeBackWhatWasReleasedWhenItComesAgainWithNoJira() {
        assertThat(Filings.sendable(fold(ticket("A", false), new FilingRequested(ENVELOPE, ID, true))))
                .isTrue();
    }

    @Test
    void shouldHoldARejectionOrADiscardUntilTheNextRequest() {
        for (SpecificRecord stop :
                List.of(new FilingRejected(ENVELOPE, ID, null, "No"), new DraftDiscarded(ENVELOPE, ID))) {
            assertThat(Filings.sendable(fold(ticket("A", false), stop))).isFalse();
            assertThat(Filings.sendable(fold(ticket("A", false), stop, REQUESTED)))
                    .isTrue();
        }
    }

    @Test
    void shouldKeepTheTextThatMayBeInJira() {
        assertThat(fold(ticket("A", false), ticket("B", false)).getFormatted()).isEqualTo(ticket("B", false));
        assertThat(fold(ticket("A", false), started(null), ticket("B", false)).getFormatted())
                .isEqualTo(ticket("A", false));
    }

    @Test
    void shouldSendARevisionThatCameWhileTheLastWasOnItsWay() {
        Filing filing =
                fold(ticket("A", false), FILED, comment("Twice"), started("c-1"), comment("Thrice"), commented(1));

        assertThat(Filings.unsent(filing)).singleElement().satisfies(state -> {
            assertThat(state.getFollowUp().getText()).isEqualTo("Thrice");
            assertThat(state.getCommentId()).isEqualTo("10");
            assertThat(state.getAttempt()).isNull();
        });
        assertThat(Filings.waiting(Filings.apply(Filings.apply(filing, commented(2)), comment("Thrice"))))
                .isFalse();
    }

    @Test
    void shouldRejectAFollowUpWithoutItsTicket() {
        Filing filing =
                fold(ticket("A", false), FILED, comment("Twice"), new FilingRejected(ENVELOPE, ID, "c-1", "Full"));

        assertThat(Filings.rejection(filing)).contains("Full");
        assertThat(Filings.sendable(filing)).isFalse();
        assertThat(Filings.sendable(Filings.apply(filing, REQUESTED))).isTrue();
    }

    @Test
    void shouldKnowWhetherItsDraftIsCurrent() {
        Filing filing = fold(ticket("A", true));
        Filing drafted = Filings.apply(filing, new DraftWritten(ENVELOPE, ID, "draft.md", filing.getRevision(), ""));

        assertThat(Filings.drafted(drafted)).isTrue();
        assertThat(Filings.drafted(Filings.apply(drafted, comment("Twice")))).isFalse();
    }

    @Test
    void shouldFileATicketThatWasLeftBehindAnewOnlyWhenItComesUp() {
        Filing left = fold(ticket("A", false), FILED, comment("Twice"), commented(1), LEFT_BEHIND);
        assertThat(Filings.waiting(left)).isFalse();
        assertThat(left.getFiled()).isEqualTo(FILED);

        Filing again = Filings.apply(left, REQUESTED);
        assertThat(Filings.needsTicket(again)).isTrue();
        assertThat(Filings.unsent(again))
                .singleElement()
                .extracting(FollowUpState::getCommentId)
                .isNull();
    }

    @Test
    void shouldTakeATicketAlongWhenAFollowUpWaitsAtTheChange() {
        Filing filing = fold(ticket("A", false), FILED, comment("Twice"), LEFT_BEHIND);

        assertThat(Filings.needsTicket(filing)).isTrue();
        assertThat(filing.getLeftBehind()).isFalse();
    }

    private static Filing fold(SpecificRecord... events) {
        Filing filing = Filings.empty(ID);
        for (SpecificRecord event : events) {
            filing = Filings.apply(filing, event);
        }
        return filing;
    }

    private static TicketFormatted ticket(String summary, boolean draftOnly) {
        return TicketFormatted.newBuilder()
                .setEnvelope(ENVELOPE)
                .setProblemId(ID)
                .setScope(Events.DEFAULT_SCOPE)
                .setMarker(Marker.newBuilder().setProblemId(ID).build())
                .setTicket(Ticket.newBuilder()
                        .setSummary(summary)
                        .setKind(Kind.BUG)
                        .setDescription("")
                        .build())
                .setDraftOnly(draftOnly)
                .build();
    }

    private static FollowUpsFormatted comment(String text) {
        return FollowUpsFormatted.newBuilder()
                .setEnvelope(ENVELOPE)
                .setProblemId(ID)
                .setFollowUps(List.of(FollowUp.newBuilder()
                        .setId("c-1")
                        .setKind(FollowUpKind.COMMENT)
                        .setText(text)
                        .build()))
                .setDraftOnly(false)
                .build();
    }

    private static FilingStarted started(String followUpId) {
        return new FilingStarted(ENVELOPE, ID, followUpId, 0L, Instant.EPOCH);
    }

    private static FollowUpFiled commented(int revision) {
        return new FollowUpFiled(ENVELOPE, ID, "c-1", revision, "10");
    }
}
