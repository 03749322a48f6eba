package dev.bugline.jira;

import static dev.bugline.jira.Samples.addTo;
import static dev.bugline.jira.Samples.comment;
import static dev.bugline.jira.Samples.request;
import static dev.bugline.jira.Samples.ticket;
import static dev.bugline.jira.Samples.tickets;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bugline.events.Condition;
import dev.bugline.events.FilingRejected;
import dev.bugline.events.Standing;
import dev.bugline.platform.domain.Footers;
import dev.bugline.simulator.Edition;
import dev.bugline.simulator.Endpoint;
import dev.bugline.simulator.Fault;
import dev.bugline.simulator.Permission;
import java.time.Duration;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The pulse, which drafts and the command line go by. */
class OutageTest extends StageTestBase {
    @Test
    void shouldBeOffWithNoJira() {
        Rig rig = rig().set("jira.url", null).launch().send(ticket("Unsent"));

        assertThat(rig.awaitCondition(Condition.OFF).getDetail()).startsWith("No Jira is configured");
        assertThat(jira.calls().all()).isEmpty();
    }

    @Test
    void shouldBlockWhileConnectionsAreRefused() {
        Rig rig = rig().start();
        jira.goDown();

        assertThat(rig.send(tickets(3)).awaitBlocked()).contains("cannot be reached");

        jira.comeBack();
        assertFiledOnce(rig.awaitRest().awaitReady(), tickets(3));
    }

    @Test
    void shouldBlockWhileEveryCallFailsAndAdoptADraftPastedMeanwhile() {
        Rig rig = rig().start();
        Arrays.stream(Endpoint.values()).forEach(endpoint -> jira.faults().always(endpoint, Fault.status(503)));

        assertThat(rig.send(tickets(3)).awaitBlocked()).contains("503");

        jira.person().add("Failure 2", Footers.description(ticket("Failure 2")));
        jira.faults().clear();
        assertFiledOnce(rig.awaitRest().awaitReady(), tickets(3));
    }

    @Test
    void shouldBlockWhileJiraHangsButNotForOneSlowCreate() {
        Rig rig = rig().set("jira.patience", "3s").start();
        jira.faults().next(Endpoint.BULK_CREATE, Fault.slowReply(Duration.ofSeconds(4)));
        assertThat(rig.file(ticket("Failure 1")).wasEverBlocked()).isFalse();

        jira.faults().latency(Duration.ofSeconds(6), Duration.ZERO);
        assertThat(rig.send(ticket("Failure 2")).awaitBlocked()).contains("does not answer");

        jira.faults().clear();
        assertFiledOnce(rig.awaitRest().awaitReady(), tickets(2));
    }

    @Test
    void shouldNotTakeASlowFirstSyncForAnOutage() {
        jira.faults().next(Endpoint.SEARCH, Fault.slowReply(Duration.ofSeconds(5)));

        assertThat(rig().set("jira.patience", "3500ms").start().wasEverBlocked())
                .isFalse();
    }

    @Test
    void shouldStayBlockedAcrossARestartWhileAnUnavailableJiraAsksForQuiet() {
        Rig rig = rig().start();
        jira.faults().next(Endpoint.BULK_CREATE, Fault.status(503).retryAfter(Duration.ofHours(1)));
        assertThat(rig.send(ticket("Unsent")).awaitBlocked()).contains("503");
        jira.calls().clear();

        assertThat(rig.stop().launch().awaitBlocked()).contains("no calls until");
        assertThat(jira.calls().all()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void shouldBlockWhileTheTokenIsExpiredAndRejectNothing(Edition edition) {
        use(edition);
        Rig rig = rig().start().file(ticket("Failure 1"));
        jira.account().expireToken();

        rig.send(ticket("Failure 2"), addTo("Failure 1", comment("again", "It happened again.")));
        assertThat(rig.awaitBlocked())
                .contains("refuses the credentials")
                .doesNotContain(jira.account().token());

        jira.account().restoreToken();
        assertFiledOnce(rig.awaitRest().awaitReady(), tickets(2));
        assertThat(jira.issue("BUG-1").comments()).hasSize(1);
        assertThat(rig.events(FilingRejected.class)).isEmpty();
    }

    @Test
    void shouldBlockWhileOnlyCreatesFail() {
        jira.faults().always(Endpoint.BULK_CREATE, Fault.status(500));
        Rig rig = rig().set("jira.settle", "1s").start().send(ticket("Failure 1"));

        assertThat(rig.awaitBlocked()).contains("keeps failing to create");

        jira.faults().clear();
        assertFiledOnce(rig.awaitRest().awaitReady(), tickets(1));
    }

    @Test
    void shouldBlockOnSettingsThatCannotWorkUntilJiraIsMended() {
        jira.project().deny(Permission.CREATE_ISSUES);
        Rig rig = rig().launch().send(ticket("Failure 1"));

        assertThat(rig.awaitBlocked()).contains("CREATE_ISSUES");

        jira.project().grant(Permission.CREATE_ISSUES);
        assertFiledOnce(rig.awaitRest(), tickets(1));
    }

    @Test
    void shouldSendToAnotherProjectOnlyOnceThatIsConfirmed() {
        jira.project("NEW");
        Rig rig = rig().start().file(ticket("Again"), ticket("Never again")).stop();

        rig.set("jira.project", "NEW").launch().send(ticket("Waiting"));
        assertThat(rig.awaitBlocked()).contains("/browse/BUG", "/browse/NEW", "bugline init");
        assertThat(jira.issues()).hasSize(2);

        rig.set("jira.confirmed", jira.url() + "/browse/NEW")
                .restart()
                .awaitRest()
                .file(request("Again"));
        assertThat(Stream.of("Waiting", "Again", "Never again").map(rig::key))
                .containsExactly("NEW-1", "NEW-2", "BUG-2");
        rig.mirrored("BUG-2", issue -> issue.getStanding() == Standing.GONE);

        rig.set("jira.confirmed", null).restart().file(request("Again"));
        assertThat(jira.issues()).hasSize(4);
    }
}
