package dev.bugline.e2e.jira;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bugline.e2e.harness.Run;
import dev.bugline.e2e.harness.User;
import dev.bugline.simulator.FieldShape;
import dev.bugline.simulator.Issue;
import dev.bugline.simulator.JiraSimulator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code init} and {@code doctor}, unattended. */
class SetupIT {
    @TempDir
    Path folder;

    JiraSimulator jira = JiraSimulator.cloud();
    User user;

    @BeforeEach
    void arrive() throws IOException {
        user = new User(folder).set("BUGLINE_JIRA_TOKEN", jira.account().token());
    }

    @AfterEach
    void leave() {
        user.close();
        jira.close();
    }

    @Test
    void shouldFindTheFoldersProjectSendDraftsAndConfirmAChange() throws IOException {
        jira.project("WRK").name("Work");
        String report = Reports.write(user, "one.jsonl", Reports.made(1));
        user.run("file", report).expect(0);

        Run init = user.run(
                        "init",
                        "--url",
                        jira.url() + "/browse/BUG-1",
                        "--user",
                        jira.account().user(),
                        "--yes",
                        "--file-drafts")
                .expect(0);

        assertThat(init.out()).contains("Tickets go to WRK (Work)", "WRK-1");
        assertThat(user.drafts()).isEmpty();
        try (Stream<Path> saved = Files.list(Path.of(user.variables().get("HOME"), ".config/bugline"))) {
            assertThat(saved)
                    .singleElement()
                    .satisfies(file -> assertThat(file)
                            .content()
                            .contains("WRK")
                            .doesNotContain(jira.account().token()));
        }

        user.set("BUGLINE_JIRA_PROJECT", "BUG");
        assertThat(user.run("doctor").expect(1).out()).contains("Confirm the change with `bugline init`");
        user.run("init").expect(0);
        assertThat(user.run("file", report).expect(0).out()).contains("BUG-1");
        assertThat(jira.issues()).extracting(Issue::key).containsExactly("WRK-1", "BUG-1");
    }

    @Test
    void shouldNameEachFaultAndItsMendWithoutFiling() throws IOException {
        jira.project().requiredField("customfield_10050", "Team", FieldShape.SELECT, "Payments", "Core");
        assertThat(user.run("init").expect(2).err()).contains("--url");
        user.connect(jira);

        assertThat(user.run("doctor").expect(1).out())
                .contains("requires the field Team", "jira.fields", "Payments, Core");
        user.run("doctor", "--set", "jira.fields={Team: Core}").expect(0);
        assertThat(user.run("init", "--project", "NOPE").expect(2).err()).contains("no project NOPE", "BUG");
        jira.account().expireToken();
        assertThat(user.run("doctor").expect(1).out()).contains("refuses the credentials");

        assertThat(jira.issues()).isEmpty();
        assertThat(user.data()).doesNotExist();
    }
}
