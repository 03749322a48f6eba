package dev.bugline.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bugline.e2e.harness.Guarantees;
import dev.bugline.e2e.harness.Run;
import dev.bugline.e2e.harness.User;
import dev.bugline.simulator.JiraSimulator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The main job on the embedded broker, as the README and the manual describe it. */
class FileCommandIT {
    private static final String REPORT =
            User.EXAMPLES.resolve("reports/debugging-report.md").toString();
    private static final Path APP = User.EXAMPLES.resolve("app");

    @TempDir
    Path folder;

    User user;

    @BeforeEach
    void arrive() throws IOException {
        user = new User(folder);
    }

    @AfterEach
    void leave() {
        user.close();
    }

    @Test
    void shouldDraftWithNoJiraAndFileOnlyWhenAskedOnceThereIsOne() throws IOException {
        Run first = user.run("file", REPORT, "--repo", APP.toString()).expect(0);

        assertThat(user.drafts()).hasSize(1);
        Path draft = user.drafts().get(0);
        assertThat(draft.getFileName().toString()).matches("draft-\\d{4}-\\d\\d-\\d\\d-\\d{4}-[0-9a-f]+\\.md");
        assertThat(first.out())
                .startsWith("drafted")
                .contains(draft.getFileName().toString());
        assertThat(first.err().lines()).as("no log noise").hasSize(1);
        assertThat(draft)
                .content()
                .contains("**Type:** Bug", "beanbox/pricing.py", "@beanbox/billing", "Bugline marker: p-");
        Files.writeString(draft, "\nAsked support for the order numbers.\n", StandardOpenOption.APPEND);

        try (JiraSimulator jira = JiraSimulator.cloud()) {
            user.connect(jira);
            String other = user.write("other.md", "# The export button does nothing\n\nClicking it gives no file.\n");
            Run second = user.run("file", other, "--json").expect(0);

            assertThat(second.outcomes()).containsExactly("filed");
            assertThat(jira.issues()).as("a trial's draft does not file itself").hasSize(1);

            user.run("drafts", "file").expect(0);

            assertThat(jira.issues()).hasSize(2);
            assertThat(user.drafts()).isEmpty();
            assertThat(user.filedDrafts()).singleElement().satisfies(filed -> {
                assertThat(filed.getFileName().toString()).startsWith("BUG-2-");
                assertThat(filed).content().contains("Asked support for the order numbers.");
            });
            assertThat(jira.contract().violations()).isEmpty();
            Guarantees.of(user).with(jira).withRepository(APP).check();
        }
    }

    @Test
    void shouldNameEachBadInputOnOneLineAndGoOn() throws IOException {
        String secret = "hunter" + "2-Zx81kq";
        user.write("empty.md", "");
        Files.write(
                user.folder().resolve("photo.png"),
                new byte[] {(byte) 0x89, 'P', 'N', 'G', 13, 10, 26, 10, 0, 0, 0, 13, 1, 2});
        user.write("rows.jsonl", """
                {"id": "A-1", "title": "Login loops", "body": "It loops with password=%s in /home/tester1/app/login.py"}
                {"title": "cut off password=%s
                {"id": "A-2", "title": "Login loops", "body": "It loops with password=%s in /home/tester2/app/login.py"}
                """.formatted(secret, secret, secret));

        Run run = user.run("file", "--json", "missing.md", "empty.md", "photo.png", "rows.jsonl")
                .expect(1);

        assertThat(run.outcomes()).containsExactly("rejected", "rejected", "rejected", "drafted", "rejected", "merged");
        assertThat(run.rows().get(5).path("merged_into").asText()).isEqualTo("A-1");
        Map.of("missing.md", "no such file", "empty.md", "empty", "photo.png", "binary", "rows.jsonl:2", "JSON")
                .forEach((source, cause) -> assertThat(run.err().lines().filter(line -> line.contains(source)))
                        .singleElement()
                        .satisfies(line -> assertThat(line.substring(line.indexOf(source) + source.length()))
                                .contains(cause)));
        assertThat(user.drafts())
                .singleElement()
                .satisfies(draft -> assertThat(draft).content().doesNotContain(secret, "tester1"));
        Guarantees.of(user).withSecrets(secret, "tester1", "tester2").check();
    }

    @Test
    void shouldStoreAndSendNothingInADryRun() throws IOException {
        try (JiraSimulator jira = JiraSimulator.cloud()) {
            Run run = user.connect(jira)
                    .run("file", "--dry-run", "--json", "--repo", APP.toString(), REPORT, REPORT)
                    .expect(0);

            assertThat(run.outcomes()).containsExactly("filed", "merged");
            JsonNode row = run.rows().get(0);
            assertThat(row.fieldNames())
                    .toIterable()
                    .containsExactly(
                            "report",
                            "source",
                            "source_id",
                            "outcome",
                            "reason",
                            "ticket",
                            "draft",
                            "merged_into",
                            "candidates",
                            "files");
            assertThat(row.at("/ticket/key").isNull()).isTrue();
            assertThat(row.at("/files/0").asText()).startsWith("beanbox/");
            assertThat(jira.calls().all()).isEmpty();
            assertThat(user.data()).doesNotExist();
            assertThat(user.folder()).isEmptyDirectory();
        }
    }

    @Test
    void shouldPickTheNewestReportAndWarnOfItsAgeAndMissingSection() throws IOException {
        String text =
                "# Debugging Report\n\n## Issue Summary\n- **Reported Issue**: %s\n\n## Root Cause Analysis\n- **Root Cause**: A stale cache\n";
        for (int days : List.of(3, 5)) {
            String name = user.write(
                    ".claude/reports/debugging/report-2026-01-0%d-0900.md".formatted(9 - days),
                    text.formatted("Prices lag " + days + " days"));
            Files.setLastModifiedTime(
                    user.folder().resolve(name), FileTime.from(Instant.now().minus(Duration.ofDays(days))));
        }

        Run run = user.run("file", "--dry-run").expect(0);

        assertThat(run.out()).contains("Prices lag 3 days");
        assertThat(run.err()).contains("over 3 days old", "Solutions");
    }

    @Test
    void shouldRefuseAWrongCallWithItsCause() throws IOException {
        assertThat(user.run("file").expect(2).err()).contains("There is no .claude/reports/debugging/report-*.md");
        assertThat(user.run("file", "--jsno", REPORT).expect(2).err()).contains("--jsno");

        user.write("bugline.yaml", "jira:\n  url: https://elsewhere.example\n");

        assertThat(user.run("file", REPORT).expect(2).err()).contains("may not set jira.url");
        assertThat(user.data()).doesNotExist();
    }

    @Test
    void shouldLetTwoCommandsShareADataFolder() throws IOException {
        String row = "{\"id\": \"%s\", \"title\": \"Search hangs\", \"body\": \"It never answers.\"}\n";
        Run one = user.startWithInput(row.formatted("A"), "file", "--json", "-");
        Run two = user.startWithInput(row.formatted("B"), "file", "--json", "-");

        assertThat(Stream.of(one, two).flatMap(run -> run.finish().expect(0).outcomes().stream()))
                .containsExactlyInAnyOrder("drafted", "merged");
        Guarantees.of(user).check();
    }
}
