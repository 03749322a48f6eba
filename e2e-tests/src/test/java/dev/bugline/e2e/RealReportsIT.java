package dev.bugline.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.bugline.e2e.harness.Guarantees;
import dev.bugline.e2e.harness.Run;
import dev.bugline.e2e.harness.User;
import dev.bugline.simulator.JiraSimulator;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The 2,503 reports of the Hadoop tracker, with a {@code kill -9} in the middle. */
class RealReportsIT {
    private static final int REPORTS = 2_503;
    private static final String[] COMMAND = {"file", "--json", "hadoop.jsonl"};

    @TempDir
    Path folder;

    User user;

    @BeforeEach
    void unzip() throws IOException {
        user = new User(folder);
        try (InputStream in =
                new GZIPInputStream(Files.newInputStream(User.shared("data/duplicates/hadoop.jsonl.gz")))) {
            Files.copy(in, user.folder().resolve("hadoop.jsonl"));
        }
    }

    @AfterEach
    void leave() {
        user.close();
    }

    @Test
    void shouldDraftEachOnceThroughAKill() throws IOException {
        killOnce(() -> user.drafts().size() > 100);

        List<String> outcomes = user.run(COMMAND).expect(0).outcomes();

        assertThat(outcomes).hasSize(REPORTS).containsOnly("drafted", "merged");
        List<Path> drafts = user.drafts();
        assertThat(drafts).hasSize(Collections.frequency(outcomes, "drafted"));
        assertThat(user.run(COMMAND).expect(0).outcomes()).isEqualTo(outcomes);
        assertThat(user.drafts()).isEqualTo(drafts);
        Guarantees.of(user).check();
    }

    @Test
    void shouldFileEachOnceThroughAKill() throws IOException {
        try (JiraSimulator jira = JiraSimulator.cloud()) {
            user.connect(jira);
            killOnce(() -> jira.issueCount() > 100);

            Run finished = user.run(COMMAND).expect(0);

            assertThat(finished.outcomes()).hasSize(REPORTS).containsOnly("filed", "merged");
            assertThat(jira.issueCount()).isEqualTo(Collections.frequency(finished.outcomes(), "filed"));
            assertThat(finished.rows())
                    .allSatisfy(row -> assertThat(
                                    jira.issue(row.at("/ticket/key").asText()).summary())
                            .isEqualTo(row.at("/ticket/summary").asText()));
            int issues = jira.issueCount();
            assertThat(user.run(COMMAND).expect(0).outcomes()).isEqualTo(finished.outcomes());
            assertThat(jira.issueCount()).isEqualTo(issues);
            assertThat(jira.contract().violations()).isEmpty();
            Guarantees.of(user).with(jira).check();
        }
    }

    private void killOnce(Callable<Boolean> underWay) throws IOException {
        Run run = user.start(COMMAND);
        await().atMost(Duration.ofMinutes(3))
                .pollInterval(Duration.ofMillis(20))
                .until(underWay);
        run.kill();
        assertThat(run.out()).as("killed before its end").isEmpty();
    }
}
