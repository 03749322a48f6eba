package dev.bugline.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.bugline.cli.runtime.Stages;
import dev.bugline.e2e.harness.Guarantees;
import dev.bugline.e2e.harness.Instance;
import dev.bugline.e2e.harness.User;
import dev.bugline.simulator.JiraSimulator;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Steering a running instance: messages to workers, probes, plan approval, redrive and the shutdown protocol. */
class OperationsIT {
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    @TempDir
    Path folder;

    private static String submit(Instance instance, String title) {
        return Instance.json(instance.post("/api/reports", "{\"title\": \"" + title + "\", \"body\": \"Seen today.\"}"))
                .at("/reports/0/report")
                .asText();
    }

    @Test
    void shouldPauseDrainAndResumeWorkersAndStopThemOutermostFirst() throws IOException {
        try (User user = new User(folder)) {
            Instance instance = new Instance(user);
            await().atMost(PATIENCE).until(() -> instance.get("/readyz").statusCode() == 200);
            Map<String, String> names = new HashMap<>();
            user.run("workers", "--json")
                    .expect(0)
                    .rows()
                    .forEach(row -> names.put(
                            row.path("stage").asText(), row.path("name").asText()));

            assertThat(user.run("workers", "pause", "planning").expect(2).err()).contains(names.values());
            user.run("workers", "pause", names.get("planning")).expect(0);
            user.run("workers", "drain", names.get("formatting")).expect(0);
            String report = submit(instance, "The menu is empty");

            await().atMost(PATIENCE)
                    .pollInterval(Duration.ofSeconds(1))
                    .untilAsserted(() -> assertThat(instance.get("/metrics").body())
                            .contains("bugline_stage_lag{stage=\"planning\"} 1.0"));
            assertThat(instance.get("/readyz").statusCode()).isEqualTo(503);
            assertThat(instance.get("/healthz").statusCode()).isEqualTo(200);
            assertThat(user.run("workers").expect(0).err())
                    .contains("planning is stalled with 1 record waiting: " + names.get("planning") + " is paused");
            assertThat(user.drafts()).isEmpty();

            user.run("workers", "resume", "--all").expect(0);
            instance.awaitOutcome(report, "drafted");

            assertThat(user.run("down").expect(0).out().lines())
                    .containsExactlyElementsOf(Stages.names().stream()
                            .map(stage -> names.get(stage) + " stopped")
                            .toList());
            instance.run().finish().expect(0);
            Guarantees.of(user).check();
        }
    }

    @Test
    void shouldHoldAPlanUntilItIsApprovedAndLetOthersPass() throws IOException {
        try (JiraSimulator jira = JiraSimulator.cloud();
                User user = new User(folder).connect(jira)) {
            user.write("bugline.yaml", "approval:\n  priorities: [highest, high]\n");
            user.write("low.md", "# The footer's year is old\n\nSeverity: Low\n\nIt says 2019.\n");
            Instance instance = new Instance(user);
            String report = User.EXAMPLES.resolve("reports/debugging-report.md").toString();

            assertThat(user.run("file", "--json", report, "low.md").expect(0).outcomes())
                    .containsExactly("held", "filed");
            String first = user.run("review", "--json")
                    .expect(0)
                    .rows()
                    .get(0)
                    .path("request")
                    .asText();
            String again = user.run(
                            "review", "reject", first, "--tier", "quick", "--feedback", "Ship the stopgap first")
                    .expect(0)
                    .out();
            assertThat(jira.issueCount()).isEqualTo(1);
            assertThat(user.run("review", "approve", first).expect(2).err()).contains("no open request");

            user.run("review", "approve", again.replaceFirst("(?s).*approval as (a-\\w+).*", "$1"))
                    .expect(0);

            assertThat(jira.issue("BUG-2").descriptionText())
                    .containsSubsequence("Chosen in the review", "Quick Fix", "Ship the stopgap first", "Proper Fix");
            assertThat(instance.run().stop().err())
                    .containsSubsequence("console-", "stopped", "fallback-drafts-", "stopped");
            user.write("bugline.yaml", "");
            Guarantees.of(user).with(jira).check();

            user.write("trial.yaml", "approval.priorities: [low]\n");
            assertThat(user.run("replay", "--with", "trial.yaml")
                            .expect(0)
                            .out()
                            .lines())
                    .singleElement()
                    .asString()
                    .endsWith("low.md: a new ticket, and would be a new ticket that waits for approval");
        }
    }

    @Test
    void shouldRedriveADeadLetterOnceItsCauseIsMended() throws IOException {
        try (JiraSimulator jira = JiraSimulator.cloud();
                User user = new User(folder).connect(jira)) {
            user.write("note.md", "# The export is empty\n\nIt has only a header.\n");
            user.run("file", "note.md").expect(0);
            assertThat(user.run("review", "merge", "BUG-1", "BUG-2").expect(1).err())
                    .contains("BUG-2");
            jira.person().add("Exports have no rows", "Found by support.");

            assertThat(user.run("dead-letters", "redrive", "--all").expect(0).out())
                    .contains("sent to duplicate-check again");

            assertThat(jira.issue("BUG-1").links()).hasSize(1);
            Guarantees.of(user).with(jira).check();
        }
    }
}
