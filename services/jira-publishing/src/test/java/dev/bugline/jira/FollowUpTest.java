package dev.bugline.jira;

import static dev.bugline.jira.Samples.addTo;
import static dev.bugline.jira.Samples.comment;
import static dev.bugline.jira.Samples.followUp;
import static dev.bugline.jira.Samples.problem;
import static dev.bugline.jira.Samples.ticket;
import static dev.bugline.jira.Samples.tickets;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bugline.events.FollowUp;
import dev.bugline.events.FollowUpKind;
import dev.bugline.events.FollowUpsFormatted;
import dev.bugline.platform.domain.Filings;
import dev.bugline.simulator.Comment;
import dev.bugline.simulator.Edition;
import dev.bugline.simulator.Endpoint;
import dev.bugline.simulator.Fault;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FollowUpTest extends StageTestBase {
    @ParameterizedTest
    @EnumSource
    void shouldCommentOnceThroughFaultsAndUpdateInPlace(Edition edition) {
        use(edition);
        jira.faults()
                .next(
                        Endpoint.ADD_COMMENT,
                        Fault.droppedRequest(),
                        Fault.lostReply(),
                        Fault.lateStore(Duration.ofMillis(700)))
                .next(Endpoint.UPDATE_COMMENT, Fault.timeoutAfterStoring());
        Rig rig = rig().start()
                .file(ticket("Noisy"), addTo("Noisy", comment("seen", "Seen 2 times"), comment("text", "New words")))
                .file(addTo("Noisy", comment("seen", "Seen 3 times")));

        assertThat(firstLines("BUG-1")).containsExactlyInAnyOrder("Seen 3 times", "New words");
        assertThat(jira.faults().injected()).isEqualTo(4);
        assertThat(rig.wasEverBlocked()).isFalse();
    }

    @Test
    void shouldTurnAStormIntoAFewCalls() {
        Rig rig = rig().start().send(tickets(10)).awaitRest();
        jira.calls().clear();

        for (int seen = 2; seen <= 300; seen++) {
            FollowUp count = comment("seen", "Seen " + seen + " times");
            rig.send(IntStream.rangeClosed(1, 10)
                    .mapToObj(number -> addTo("Failure " + number, count))
                    .toList());
        }
        rig.awaitRest();

        assertThat(jira.issues())
                .allSatisfy(issue -> assertThat(firstLines(issue.key())).containsExactly("Seen 300 times"));
        assertThat(jira.calls().count()).isLessThan(100);
    }

    @ParameterizedTest
    @EnumSource
    void shouldFindItsCommentsAgainFromAWipedLog(Edition edition) {
        use(edition);
        jira.limits().pageSize(2);
        rig().start().file(ticket("Noisy")).stop();
        IntStream.range(0, 3).forEach(number -> jira.person().comment("BUG-1", "Chat"));
        rig().start()
                .file(addTo("Noisy", comment("seen", "Seen 2 times"), comment("text", "New words")))
                .stop();

        Rig wiped = rig().start().file(addTo("Noisy", comment("seen", "Seen 3 times"), comment("text", "New words")));

        assertThat(firstLines("BUG-1")).containsExactly("Chat", "Chat", "Chat", "Seen 3 times", "New words");
        assertThat(jira.calls().count(Endpoint.UPDATE_COMMENT)).isOne();
        assertThat(wiped.key("Noisy")).isEqualTo("BUG-1");
    }

    @Test
    void shouldAddTheCountAgainAfterAPersonDeletesIt() {
        Rig rig = rig().start().file(ticket("Noisy"), addTo("Noisy", comment("seen", "Seen 2 times")));
        jira.person()
                .deleteComment("BUG-1", jira.issue("BUG-1").comments().get(0).id());

        rig.file(addTo("Noisy", comment("seen", "Seen 3 times")));

        assertThat(firstLines("BUG-1")).containsExactly("Seen 3 times");
    }

    @Test
    void shouldAddToATicketMadeByHandAndRejectWhereThereIsNone() {
        jira.person().add("By hand", "It fails");

        Rig rig = rig().start()
                .file(onKey("Known", "BUG-1"), onKey("Unknown", "BUG-9"), addTo("Lost", comment("text", "New words")));

        assertThat(firstLines("BUG-1")).containsExactly("New words");
        assertThat(rig.filing("Known").getFiled().getIssue().getUrl()).isEqualTo(jira.url() + "/browse/BUG-1");
        assertThat(Filings.rejection(rig.filing("Unknown"))).get().asString().contains("BUG-9");
        assertThat(Filings.rejection(rig.filing("Lost"))).isPresent();
    }

    @Test
    void shouldAttachALongCommentOnce() {
        String text = "A line of the log that goes on.\n\n".repeat(2_000);
        jira.faults().next(Endpoint.ADD_COMMENT, Fault.lostReply());

        rig().start().file(ticket("Noisy"), addTo("Noisy", comment("text", text)));

        assertThat(jira.issue("BUG-1").comments()).hasSize(1);
        assertThat(jira.issue("BUG-1").attachments())
                .singleElement()
                .satisfies(file -> assertThat(file.text()).startsWith(text));
    }

    @ParameterizedTest
    @EnumSource
    void shouldLinkAndReopenOnceThroughLostReplies(Edition edition) {
        use(edition);
        Rig rig = rig().start().file(ticket("Fixed"));
        jira.person().resolve("BUG-1", "Done");
        jira.faults().next(Endpoint.LINK, Fault.lostReply()).next(Endpoint.TRANSITION, Fault.lostReply());

        rig.file(
                ticket("Copy"),
                ticket("Original"),
                addTo(
                        "Copy",
                        followUp(FollowUpKind.LINK_DUPLICATES, "copy")
                                .setOtherProblemId(problem("Original"))
                                .build(),
                        followUp(FollowUpKind.LINK_RELATES, "regression")
                                .setOtherKey("BUG-1")
                                .build()),
                addTo("Fixed", followUp(FollowUpKind.REOPEN, "reopen").build()));

        assertThat(jira.issue(rig.key("Copy")).links())
                .extracting(link -> link.from() + " " + link.type() + " " + link.to())
                .containsExactlyInAnyOrder("BUG-2 Duplicate BUG-3", "BUG-2 Relates BUG-1");
        assertThat(jira.issue("BUG-1").isDone()).isFalse();
        assertThat(jira.calls().count(Endpoint.TRANSITION)).isOne();
    }

    @Test
    void shouldRejectACommentThatJiraRefusesAndSendTheRest() {
        jira.limits().commentsPerIssue(1);
        Rig rig = rig().start()
                .file(ticket("Full"), addTo("Full", comment("one", "One"), comment("two", "Two")), ticket("Other"));

        assertThat(firstLines(rig.key("Full"))).containsExactly("One");
        assertThat(Filings.rejection(rig.filing("Full"))).isPresent();
        assertThat(jira.issues()).hasSize(2);
    }

    private static FollowUpsFormatted onKey(String name, String key) {
        return FollowUpsFormatted.newBuilder(addTo(name, comment("text", "New words")))
                .setIssueKey(key)
                .build();
    }

    private List<String> firstLines(String key) {
        return jira.issue(key).comments().stream()
                .map(Comment::text)
                .map(text -> text.lines().findFirst().orElseThrow())
                .toList();
    }
}
