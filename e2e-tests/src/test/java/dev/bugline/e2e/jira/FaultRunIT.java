package dev.bugline.e2e.jira;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.bugline.e2e.harness.Guarantees;
import dev.bugline.e2e.harness.Run;
import dev.bugline.e2e.harness.User;
import dev.bugline.simulator.Edition;
import dev.bugline.simulator.Endpoint;
import dev.bugline.simulator.Fault;
import dev.bugline.simulator.Issue;
import dev.bugline.simulator.JiraSimulator;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One batch through lagging search, failing creates and comments, and {@code kill -9}s. */
class FaultRunIT {
    private static final long SEED = Long.getLong("bugline.seed", 3);
    private static final int KILLS = Reports.FULL ? 20 : 2;
    private static final int REPEAT_EVERY = 25;
    private static final String[] COMMAND = {"file", "--json", "reports.jsonl"};

    private final Random random = new Random(SEED);

    @Test
    void shouldLoseNothingAndDoubleNothing(@TempDir Path folder) throws IOException {
        List<ObjectNode> originals = Reports.FULL ? Reports.real(5_000) : Reports.made(400);
        List<ObjectNode> rows = withRepeats(originals);
        Edition edition = Edition.valueOf(System.getProperty("bugline.edition", "CLOUD"));
        try (JiraSimulator jira = JiraSimulator.start(edition, 0);
                User user = new User(folder)) {
            jira.faults()
                    .seed(SEED)
                    .searchLag(Duration.ofSeconds(5))
                    .latency(Duration.ofMillis(50), Duration.ofMillis(4))
                    .keyGaps(0.01, 4)
                    .shuffleBulkReplies()
                    .next(Endpoint.BULK_CREATE, Fault.partlyStored())
                    .failCreates(0.2)
                    .failComments(0.2);
            // Few calls at a time, so that work is left for every kill.
            Reports.write(user.connect(jira).set("BUGLINE_JIRA_CONCURRENCY", "2"), "reports.jsonl", rows);

            for (int kill = 0; kill < KILLS; kill++) {
                killWhileWriting(user, jira);
            }
            int beforeLastRun = jira.issueCount();
            Run last = user.set("BUGLINE_JIRA_CONCURRENCY", "").run(COMMAND).expect(0);

            List<String> outcomes = last.outcomes();
            assertThat(outcomes).hasSameSizeAs(rows).containsOnly("filed", "merged");
            assertThat(jira.issueCount()).isEqualTo(Collections.frequency(outcomes, "filed"));
            assertThat(last.rows()).allSatisfy(row -> {
                Issue issue = jira.issue(row.at("/ticket/key").asText());
                assertThat(issue.summary()).isEqualTo(row.at("/ticket/summary").asText());
                assertThat(issue.attachments())
                        .hasSize(issue.descriptionText().contains("The whole text is attached") ? 1 : 0);
                if (row.path("outcome").asText().equals("merged")) {
                    assertThat(issue.comments()).as(issue.key()).isNotEmpty();
                }
            });
            assertThat(Collections.frequency(outcomes, "merged"))
                    .isGreaterThanOrEqualTo(rows.size() - originals.size());
            assertThat(user.drafts()).isEmpty();
            assertThat(jira.contract().violations()).isEmpty();
            Guarantees.of(user).with(jira).check();
            System.out.printf(
                    "%s: %d reports, %d kills, %d failed calls: %d tickets (%d before the last run), %d comments%n",
                    edition,
                    rows.size(),
                    KILLS,
                    jira.faults().injected(),
                    jira.issueCount(),
                    beforeLastRun,
                    jira.issues().stream()
                            .mapToInt(issue -> issue.comments().size())
                            .sum());
        }
    }

    private void killWhileWriting(User user, JiraSimulator jira) throws IOException {
        int enough = jira.issueCount() + 1 + random.nextInt(Reports.FULL ? 120 : 50);
        Run run = user.start(COMMAND);
        await().atMost(Duration.ofMinutes(5))
                .pollInterval(Duration.ofMillis(5))
                .until(() -> jira.issueCount() >= enough || !run.running());
        Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(random.nextInt(250)));
        assertThat(run.running()).as("still at work: %s", run.err()).isTrue();
        run.kill();
    }

    /** The same text under another id is another occurrence, which becomes a comment. */
    private static List<ObjectNode> withRepeats(List<ObjectNode> originals) {
        List<ObjectNode> rows = new ArrayList<>();
        for (int index = 0; index < originals.size(); index++) {
            rows.add(originals.get(index));
            if (index % REPEAT_EVERY == 0) {
                rows.add(originals.get(index / 2).deepCopy().put("id", "again-" + index));
            }
        }
        return rows;
    }
}
