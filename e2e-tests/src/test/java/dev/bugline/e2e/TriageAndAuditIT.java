package dev.bugline.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.bugline.e2e.harness.EventLog;
import dev.bugline.e2e.harness.Guarantees;
import dev.bugline.e2e.harness.Instance;
import dev.bugline.e2e.harness.User;
import dev.bugline.events.ProblemOpened;
import dev.bugline.platform.domain.Ids;
import dev.bugline.platform.kafka.Cluster;
import dev.bugline.schemas.Topic;
import dev.bugline.simulator.JiraSimulator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a person does after filing: verdicts, edits, drafts, and reading the past. */
class TriageAndAuditIT {
    private static final String SAME = "\"title\": \"Search hangs on an empty query\", \"body\": \"It never answers.\"";

    @TempDir
    Path folder;

    @Test
    void shouldCarryOutVerdictsAndTellTheirStory() throws IOException {
        try (JiraSimulator jira = JiraSimulator.cloud();
                User user = new User(folder).connect(jira)) {
            user.write("note.md", "# The export is empty\n\nIt has only a header.\n");
            user.write("rows.jsonl", "{\"id\": \"S-1\", %s}\n{\"id\": \"S-2\", %s}\n".formatted(SAME, SAME));
            Instance instance = new Instance(user);
            assertThat(user.run("file", "--json", "rows.jsonl").expect(0).outcomes())
                    .containsExactly("filed", "merged");
            user.run("file", "note.md").expect(0);
            String merged = jira.issue("BUG-1").comments().get(0).text();

            assertThat(user.run("review", "split", "S-2").expect(0).out()).contains("BUG-3");
            assertThat(jira.issue("BUG-1").comments())
                    .singleElement()
                    .satisfies(comment -> assertThat(comment.text()).isNotEqualTo(merged));
            assertThat(user.run("review", "split", "S-2").expect(1).err()).contains("duplicate-check");

            user.run("review", "merge", "BUG-2", "S-1").expect(0);
            assertThat(jira.issue("BUG-2").links()).hasSize(1);

            user.write("note.md", "# The export is empty\n\nIt has only a header, and only on Mondays.\n");
            assertThat(user.run("file", "--json", "--update", "note.md")
                            .expect(0)
                            .outcomes())
                    .containsExactly("merged");
            assertThat(jira.issueCount()).isEqualTo(3);
            assertThat(jira.issues().stream().flatMap(issue -> issue.comments().stream()))
                    .anySatisfy(comment -> assertThat(comment.text()).contains("only on Mondays"));
            instance.run().stop();

            JsonNode story = user.run("show", "--json", "S-2").expect(0).rows().get(0);
            assertThat(story.path("events").findValuesAsText("type"))
                    .containsSubsequence(
                            "ReportReceived",
                            "ReportMerged",
                            "VerdictGiven",
                            "ProblemOpened",
                            "TicketFormatted",
                            "TicketFiled");
            MoreFiles.deleteRecursively(user.data().resolve("stores"), RecursiveDeleteOption.ALLOW_INSECURE);
            assertThat(user.run("show", "--json", "S-2").expect(0).rows().get(0))
                    .isEqualTo(story);
            assertThat(user.run("file", "--json", "rows.jsonl").expect(0).outcomes())
                    .containsExactly("filed", "filed");
            assertThat(jira.issueCount()).isEqualTo(3);
            Guarantees.of(user).with(jira).check();
        }
    }

    @Test
    void shouldExportAndDiscardDraftsAndFindAPlantedDecision() throws IOException {
        try (User user = new User(folder)) {
            user.write("rows.jsonl", """
                    {"id": "D-1", "title": "=SUM(A1) is shown in the total", "body": "Año 2027, \\"quoted\\"", "labels": ["ui"]}
                    {"id": "D-2", "title": "The logo is blurred", "body": "On large screens."}
                    not a row
                    """);
            Instance instance = new Instance(user);
            String unwanted = user.run("file", "--json", "rows.jsonl")
                    .expect(1)
                    .rows()
                    .get(1)
                    .path("draft")
                    .asText();

            user.run("drafts", "discard", unwanted).expect(0);
            List<CSVRecord> drafts = CSVParser.parse(
                            user.run("drafts", "export").expect(0).out(), CSVFormat.RFC4180)
                    .getRecords();

            assertThat(user.drafts()).hasSize(1);
            assertThat(drafts).hasSize(2);
            assertThat(drafts.get(1).get(0)).startsWith("'=SUM(A1)");
            assertThat(drafts.get(1).get(3)).contains("Año 2027", "Bugline marker");
            assertThat(user.run("export", "--since", "1h").expect(0).outcomes())
                    .containsExactly("drafted", "skipped", "rejected");
            JsonNode status = user.run("status", "--json").expect(0).rows().get(0);
            assertThat(status.path("outcomes"))
                    .hasToString(
                            "{\"filed\":0,\"drafted\":1,\"merged\":0,\"held\":0,\"skipped\":1,\"rejected\":1,\"pending\":0}");
            assertThat(status.path("needs").toString()).contains("1 dead letter", "1 draft");
            instance.run().stop();
            Guarantees.of(user).check();

            try (EventLog log = new EventLog(user)) {
                ProblemOpened real =
                        log.events(Topic.TRIAGE_DECISIONS, ProblemOpened.class).get(0);
                Cluster.resultOf(log.cluster()
                        .send(
                                Topic.TRIAGE_DECISIONS,
                                ProblemOpened.newBuilder(real)
                                        .setProblemId(Ids.of("p", "planted"))
                                        .build()));
            }
            assertThat(user.run("replay", "--verify").expect(1).out())
                    .contains("duplicate-check, on bugline.triage.inputs/0@", "1 difference");
        }
    }
}
