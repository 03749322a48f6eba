package dev.bugline.jira;

import static dev.bugline.jira.Samples.envelope;
import static dev.bugline.jira.Samples.problem;
import static dev.bugline.jira.Samples.request;
import static dev.bugline.jira.Samples.text;
import static dev.bugline.jira.Samples.ticket;
import static dev.bugline.jira.Samples.tickets;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import dev.bugline.events.FilingStarted;
import dev.bugline.events.TicketFiled;
import dev.bugline.events.TicketFormatted;
import dev.bugline.platform.domain.Footers;
import dev.bugline.simulator.Call;
import dev.bugline.simulator.Edition;
import dev.bugline.simulator.Endpoint;
import dev.bugline.simulator.Fault;
import dev.bugline.simulator.Issue;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ExactlyOneTicketTest extends StageTestBase {
    private static final String LONG_TEXT = "A line of the log that goes on.\n\n".repeat(2_000) + "The last line.";

    @ParameterizedTest
    @EnumSource
    void shouldFileInBulkAndLearnWhichKeyIsWhich(Edition edition) {
        use(edition);
        jira.faults().shuffleBulkReplies().keyGaps(0.05, 3);
        List<TicketFormatted> tickets = tickets(1_000);

        Rig rig = rig().send(tickets).start().awaitRest();

        assertFiledOnce(rig, tickets);
        assertThat(jira.calls().count()).as("%s", jira.calls().counts()).isLessThanOrEqualTo(50);
    }

    @ParameterizedTest
    @EnumSource
    void shouldFileOnceThroughLostRepliesPartialStoresAndLag(Edition edition) {
        use(edition);
        jira.faults()
                .searchLag(Duration.ofSeconds(2))
                .keyGaps(0.05, 8)
                .next(
                        Endpoint.BULK_CREATE,
                        Fault.lostReply(),
                        Fault.partlyStored(),
                        Fault.timeoutAfterStoring(),
                        Fault.reply(201, "<html>"));
        List<TicketFormatted> tickets = tickets(260);

        Rig rig = rig().send(tickets).start().awaitRest();

        assertFiledOnce(rig, tickets);
        assertThat(jira.faults().injected()).isEqualTo(4);
    }

    @ParameterizedTest
    @EnumSource
    void shouldReadTheNewestKeysBeforeRepeatingWhatARateLimitRefused(Edition edition) {
        use(edition);
        jira.faults()
                .searchLag(Duration.ofMinutes(1))
                .next(
                        Endpoint.BULK_CREATE,
                        Fault.rateLimited(Duration.ofSeconds(1)).afterStoring());

        assertFiledOnce(rig().send(tickets(20)).start().awaitRest(), tickets(20));
    }

    @Test
    void shouldWaitOutTheSettleTimeForACreateThatLandsLate() {
        jira.faults().next(Endpoint.BULK_CREATE, Fault.lateStore(Duration.ofMillis(1_500)));

        Rig rig = rig().set("jira.settle", "4s").start().file(ticket("Late"));

        assertFiledOnce(rig, List.of(ticket("Late")));
        assertThat(jira.calls().count(Endpoint.BULK_CREATE)).isOne();
        assertThat(rig.wasEverBlocked()).as("one lost reply is no outage").isFalse();
    }

    @Test
    void shouldResolveTheAttemptsThatACrashLeftOpen() {
        Issue stored = jira.person().add("Stored", Footers.description(ticket("Stored")));
        jira.faults().searchLag(Duration.ofMinutes(1));
        Instant deadline = Instant.now().plusSeconds(1);

        Rig rig = rig().send(ticket("Stored"), ticket("Lost"), started("Stored", deadline), started("Lost", deadline))
                .start()
                .awaitRest();

        assertFiledOnce(rig, List.of(ticket("Stored"), ticket("Lost")));
        assertThat(rig.key("Stored")).isEqualTo(stored.key());
        assertThat(jira.issue(rig.key("Lost")).created()).isAfter(deadline.plusSeconds(2));
    }

    @ParameterizedTest
    @EnumSource
    void shouldRefileNothingFromAWipedLogWhileSearchLags(Edition edition) {
        use(edition);
        jira.faults().discardProperties();
        List<TicketFormatted> tickets = tickets(120);
        rig().send(tickets.subList(0, 110)).start().awaitRest().stop();
        jira.faults().searchLag(Duration.ofMinutes(1));

        Rig wiped = rig().send(tickets).start().awaitRest();

        assertFiledOnce(wiped, tickets);
        assertThat(wiped.events(TicketFiled.class))
                .filteredOn(TicketFiled::getAdopted)
                .hasSize(110);
    }

    @Test
    void shouldRejectOneTicketWithJirasReasonAndTakeItOnceMended() {
        jira.faults().rejectSummariesContaining("Failure 2");
        Rig rig = rig().send(tickets(3)).start().awaitRest();

        assertThat(jira.issues()).extracting(Issue::summary).containsExactly("Failure 1", "Failure 3");
        assertThat(rig.filing("Failure 2").getRejection()).isNotBlank();

        jira.faults().clear();
        assertFiledOnce(rig.file(request("Failure 2")), tickets(3));
    }

    @Test
    void shouldHalveABatchThatIsRefusedAsAWhole() {
        jira.limits().bulkSize(10);

        assertFiledOnce(rig().send(tickets(40)).start().awaitRest(), tickets(40));
    }

    @Test
    void shouldObeyRetryAfterWithoutCallingItAnOutage() {
        jira.limits().calls(Endpoint.BULK_CREATE, 2, Duration.ofSeconds(2)).inFlightAllowance(Duration.ofSeconds(1));

        Rig rig = rig().send(tickets(250)).start().awaitRest();

        assertFiledOnce(rig, tickets(250));
        assertThat(jira.calls().all()).anyMatch(call -> call.status() == 429);
        assertThat(jira.calls().early()).isEmpty();
        assertThat(rig.wasEverBlocked()).isFalse();
    }

    @Test
    void shouldRememberARetryAfterAcrossARestart() {
        jira.faults().next(Endpoint.BULK_CREATE, Fault.rateLimited(Duration.ofSeconds(4)));
        Rig rig = rig().start().send(ticket("Patient"));
        Rig.soon().until(() -> jira.calls().count(Endpoint.BULK_CREATE) == 1);

        rig.restart().awaitRest();

        List<Call> calls = jira.calls().all();
        int refused = Iterables.indexOf(calls, call -> call.status() == 429);
        assertThat(calls.get(refused + 1).arrival())
                .isAfter(calls.get(refused).arrival().plusSeconds(4));
        assertFiledOnce(rig, List.of(ticket("Patient")));
    }

    @Test
    void shouldAttachTheWholeOfALongTextOnceBeforeTheTicketCountsAsFiled() {
        jira.faults().next(Endpoint.ATTACH, Fault.droppedRequest(), Fault.lostReply());

        Rig rig = rig().start().file(ticket(text("Long").setDescription(LONG_TEXT)));

        assertThat(jira.issue(rig.key("Long")).attachments())
                .singleElement()
                .satisfies(file -> assertThat(file.text()).startsWith(LONG_TEXT));
    }

    @Test
    void shouldAttachAfterACrashBetweenCreateAndUpload() {
        TicketFormatted ticket = ticket(text("Long").setDescription(LONG_TEXT));
        Issue stored = jira.person().add("Long", Footers.of(ticket.getMarker()));

        rig().send(ticket, started("Long", Instant.now())).start().awaitRest().stop();
        rig().send(ticket, started("Long", Instant.now())).start().awaitRest();

        assertThat(jira.issue(stored.key()).attachments()).hasSize(1);
    }

    @Test
    void shouldStillFileALongTextWhereAttachmentsAreOff() {
        jira.limits().attachmentBytes(0);

        Rig rig = rig().start().file(ticket(text("Long").setDescription(LONG_TEXT)));

        assertFiledOnce(rig, List.of(ticket("Long")));
    }

    @Test
    void shouldShareTheWorkBetweenTwoWorkers() {
        jira.faults().latency(Duration.ofMillis(100), Duration.ZERO);

        Rig rig = rig(2).start().send(tickets(200)).launch().send(tickets(400)).awaitRest();

        assertFiledOnce(rig, tickets(400));
    }

    private static FilingStarted started(String name, Instant deadline) {
        return new FilingStarted(envelope(), problem(name), null, 0L, deadline);
    }
}
