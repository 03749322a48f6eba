package dev.bugline.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.UncheckedIOException;
import java.net.ConnectException;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FaultTest extends SimulatorTestBase {
    private static final List<String> TEN =
            IntStream.range(0, 10).mapToObj(String::valueOf).toList();

    @Test
    void shouldPlayScriptedFaultsOnceEachInOrder() {
        jira.faults()
                .next(
                        Endpoint.CREATE,
                        Fault.droppedRequest(),
                        Fault.status(503),
                        Fault.lostReply(),
                        Fault.timeoutAfterStoring(),
                        Fault.reply(201, "{"));

        assertThatThrownBy(() -> client.create("dropped", "")).isInstanceOf(UncheckedIOException.class);
        client.create("refused", "");
        assertThatThrownBy(() -> client.create("lost", "")).isInstanceOf(UncheckedIOException.class);
        client.create("timed out", "");
        assertThat(client.create("garbled", "").body()).isEqualTo("{");
        client.create("fine", "");

        assertThat(jira.issues()).extracting(Issue::summary).containsExactly("lost", "timed out", "fine");
        assertThat(jira.calls().to(Endpoint.CREATE)).extracting(Call::status).containsExactly(0, 503, 0, 504, 201, 201);
        assertThat(jira.calls().all().get(1).json().at("/fields/summary").asText())
                .isEqualTo("refused");
        assertThat(jira.faults().injected()).isEqualTo(5);
    }

    @Test
    void shouldStorePartOfABatch() {
        jira.faults().next(Endpoint.BULK_CREATE, Fault.partlyStored());

        assertThat(client.createAll(TEN).status()).isEqualTo(500);
        assertThat(jira.issueCount()).isBetween(1, 9);
    }

    @Test
    void shouldLandAStoreAfterItsTimeout() {
        jira.faults()
                .next(Endpoint.CREATE, Fault.lateStore(Duration.ofHours(1)), Fault.lateStore(Duration.ofMillis(50)));

        assertThat(client.create("much later", "").status()).isEqualTo(504);
        assertThat(client.create("later", "").status()).isEqualTo(504);

        await().until(() -> jira.issueCount() > 0);
        assertThat(jira.issues()).extracting(Issue::summary).containsExactly("later");
    }

    @Test
    void shouldStoreWhileTheCallerGivesUp() {
        jira.person().add("one", "");
        jira.faults().next(Endpoint.SET_PROPERTY, Fault.slowReply(Duration.ofHours(1)));
        HttpRequest.Builder request = client.request("issue/BUG-1/properties/p")
                .header("Content-Type", "application/json")
                .PUT(HttpRequest.BodyPublishers.ofString("1"));

        assertThatThrownBy(() -> client.send(request.timeout(Duration.ofMillis(500))))
                .hasMessageContaining("timed out");
        await().until(() -> jira.issue("BUG-1").property("p").isInt());
    }

    @Test
    void shouldFailTheSameShareOfCallsForTheSameSeed() {
        jira.person().add("one", "");
        List<List<Integer>> runs = new ArrayList<>();
        for (int run = 0; run < 2; run++) {
            jira.faults().seed(7).failComments(0.3, Fault.timeoutAfterStoring());
            runs.add(IntStream.range(0, 50)
                    .mapToObj(number -> client.comment("BUG-1", "again").status())
                    .toList());
        }

        assertThat(runs.get(0))
                .isEqualTo(runs.get(1))
                .filteredOn(status -> status == 504)
                .hasSizeBetween(8, 22);
        assertThat(jira.issue("BUG-1").comments()).hasSize(100);
    }

    @Test
    void shouldShuffleBulkRepliesAndLeaveGapsInKeys() {
        jira.faults().shuffleBulkReplies().keyGaps(0.5, 3);

        List<String> keys = client.createAll(TEN).keys();

        assertThat(keys.stream().map(key -> jira.issue(key).summary()).toList())
                .containsExactlyInAnyOrderElementsOf(TEN)
                .isNotEqualTo(TEN);
        assertThat(keys).anyMatch(key -> Integer.parseInt(key.substring("BUG-".length())) > 10);
    }

    @Test
    void shouldDiscardAndRejectUntilCleared() {
        jira.faults().discardLabels().discardProperties().rejectSummariesContaining("bad");

        assertThat(client.create("one", "'labels':['x']").status()).isEqualTo(201);
        assertThat(client.createAll(List.of("bad")).at("/errors/0/elementErrors/errorMessages/0"))
                .contains("rejected");
        jira.faults().clear();
        client.create("bad", "'labels':['x']");

        assertThat(jira.issues())
                .extracting(issue -> issue.labels().size() + issue.properties().size())
                .containsExactly(0, 2);
    }

    @Test
    void shouldHideWritesFromSearchUntilTheLagHasPassed() {
        client.create("old", "");
        jira.faults().searchLag(Duration.ofMinutes(5));
        String id = client.create("new", "").at("/id");
        jira.person().resolve("BUG-1", "Done");

        assertThat(client.search("project = BUG AND resolution IS EMPTY").keys())
                .containsExactly("BUG-1");
        assertThat(client.search("summary ~ new", "&fields=key&reconcileIssues=" + id)
                        .keys())
                .containsExactly("BUG-2");
        assertThat(client.get("issue/BUG-2").status()).isEqualTo(200);
        jira.faults().readLag(Duration.ofMinutes(1));
        assertThat(client.get("issue/BUG-2").status()).isEqualTo(404);

        jira.advanceClock(Duration.ofMinutes(5));

        assertThat(client.search("project = BUG AND resolution IS EMPTY").keys())
                .containsExactly("BUG-2");
        assertThat(client.get("issue/BUG-2").status()).isEqualTo(200);
    }

    @Test
    void shouldDelayACreateForEachIssue() {
        jira.faults().latency(Duration.ofMillis(50), Duration.ofMillis(10));

        client.createAll(TEN);

        assertThat(jira.issue("BUG-1").created())
                .isAfterOrEqualTo(jira.calls().all().get(0).arrival().plusMillis(149));
    }

    @Test
    void shouldRefuseConnectionsWhileDownAndKeepItsState() {
        client.create("before", "");

        jira.goDown();
        assertThatThrownBy(() -> client.get("myself")).hasCauseInstanceOf(ConnectException.class);
        jira.comeBack();

        assertThat(client.get("issue/BUG-1").at("/fields/summary")).isEqualTo("before");
    }
}
