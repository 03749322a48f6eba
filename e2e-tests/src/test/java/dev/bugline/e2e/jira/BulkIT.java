package dev.bugline.e2e.jira;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bugline.e2e.harness.Guarantees;
import dev.bugline.e2e.harness.Run;
import dev.bugline.e2e.harness.User;
import dev.bugline.simulator.Endpoint;
import dev.bugline.simulator.Fault;
import dev.bugline.simulator.JiraSimulator;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BulkIT {
    private static final double MOST_CALLS_A_TICKET = 0.05;

    @Test
    void shouldFileInFewCallsObeyRetryAfterAndRefileNothingFromAWipedFolder(@TempDir Path folder) throws IOException {
        try (JiraSimulator jira = JiraSimulator.cloud();
                User user = new User(folder)) {
            Fault limit = Fault.rateLimited(Duration.ofSeconds(2));
            jira.faults()
                    .searchLag(Duration.ofSeconds(5))
                    .next(Endpoint.BULK_CREATE, limit)
                    .next(Endpoint.BULK_FETCH, limit);
            jira.limits().inFlightAllowance(Duration.ofSeconds(1));
            String file = Reports.write(
                    user.connect(jira), "reports.jsonl", Reports.FULL ? Reports.real(5_000) : Reports.made(2_000));

            Run first = user.run("file", "--json", file).expect(0);

            int tickets = jira.issueCount();
            System.out.printf(
                    "%d tickets in %d calls: %s%n",
                    tickets, jira.calls().count(), jira.calls().counts());
            assertThat(tickets).isEqualTo(Collections.frequency(first.outcomes(), "filed"));
            assertThat((double) jira.calls().count() / tickets).isLessThanOrEqualTo(MOST_CALLS_A_TICKET);
            assertThat(jira.faults().injected()).isEqualTo(2);
            assertThat(jira.calls().early()).isEmpty();
            assertThat(user.filedDrafts()).as("a rate limit is no outage").isEmpty();

            int comments = comments(jira);
            user.wipeData();
            Run second = user.run("file", "--json", file).expect(0);

            assertThat(keys(second)).isEqualTo(keys(first));
            assertThat(jira.issueCount()).isEqualTo(tickets);
            assertThat(comments(jira)).isEqualTo(comments);
            assertThat(jira.contract().violations()).isEmpty();
            Guarantees.of(user).with(jira).check();
        }
    }

    private static int comments(JiraSimulator jira) {
        return jira.issues().stream().mapToInt(issue -> issue.comments().size()).sum();
    }

    private static List<String> keys(Run run) {
        return run.rows().stream().map(row -> row.at("/ticket/key").asText()).toList();
    }
}
