package dev.bugline.e2e.jira;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.collect.Iterables;
import dev.bugline.e2e.harness.EventLog;
import dev.bugline.e2e.harness.Guarantees;
import dev.bugline.e2e.harness.Run;
import dev.bugline.e2e.harness.User;
import dev.bugline.embedded.EmbeddedKafka;
import dev.bugline.events.DraftWritten;
import dev.bugline.events.ReportReceived;
import dev.bugline.schemas.Topic;
import dev.bugline.simulator.JiraSimulator;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** The publisher as a process of its own, so that it can be killed while the drafts stage lives on. */
class OutageIT {
    private static final Duration PROMISE = Duration.ofSeconds(10);
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private JiraSimulator jira;
    private User user;
    private Run publisher;

    @Test
    void shouldDraftThroughEachOutageAndFileUnaidedAfterIt(@TempDir Path folder) throws Throwable {
        try (EmbeddedKafka kafka = EmbeddedKafka.start(folder.resolve("cluster"));
                JiraSimulator site = JiraSimulator.cloud();
                User person = new User(folder)) {
            jira = site;
            user = person.connect(site).connect(kafka).set("BUGLINE_KAFKA_PARTITIONS", "1");
            Run others = user.start(
                    "run", "codebase-analysis", "duplicate-check", "planning", "formatting", "fallback-drafts");
            startPublisher();
            await().atMost(PATIENCE).until(() -> others.err().contains("fallback-drafts-"));
            user.run("file", report("calm")).expect(0);

            outage("down", "cannot be reached", site::goDown, site::comeBack);
            outage("expired", "refuses the credentials", site.account()::expireToken, site.account()::restoreToken);
            outage("killed", "connector is not running", () -> publisher.kill(), this::startPublisher);

            assertThat(site.issues()).hasSize(4);
            assertThat(user.filedDrafts()).hasSize(3);
            Guarantees.of(user).with(site).check();
        }
    }

    private void outage(String name, String reason, Executable begin, Executable end) throws Throwable {
        int issues = jira.issueCount();
        begin.execute();

        user.run("file", report(name)).expect(3);

        assertThat(user.drafts())
                .singleElement()
                .satisfies(draft -> assertThat(draft).content().contains(reason));
        Duration taken = lastDraftDelay();
        System.out.printf("%s: a draft %d ms after the report was received%n", name, taken.toMillis());
        if (Reports.FULL) {
            assertThat(taken).isLessThan(PROMISE);
        }
        end.execute();
        await().atMost(PATIENCE).until(() -> user.drafts().isEmpty());
        assertThat(jira.issueCount()).isEqualTo(issues + 1);
    }

    private Duration lastDraftDelay() throws IOException {
        try (EventLog log = new EventLog(user)) {
            Instant received = Iterables.getLast(log.events(Topic.REPORTS_RECEIVED, ReportReceived.class))
                    .getEnvelope()
                    .getAt();
            return log.events(Topic.TICKETS, DraftWritten.class).stream()
                    .map(draft -> Duration.between(received, draft.getEnvelope().getAt()))
                    .filter(delay -> !delay.isNegative())
                    .findFirst()
                    .orElseThrow();
        }
    }

    private void startPublisher() throws IOException {
        publisher = user.start("run", "jira-publishing");
        await().atMost(PATIENCE).until(() -> publisher.err().contains("jira-publishing-"));
    }

    private String report(String name) throws IOException {
        return Reports.write(
                user, name + ".jsonl", List.of(Reports.row(name, "The " + name + " report will not print")));
    }
}
