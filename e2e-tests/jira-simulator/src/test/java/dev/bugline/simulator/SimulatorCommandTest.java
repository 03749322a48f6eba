package dev.bugline.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.base.Splitter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SimulatorCommandTest {
    private final StringWriter output = new StringWriter();

    private int run(String... arguments) {
        return SimulatorCommand.commandLine()
                .setOut(new PrintWriter(output))
                .setErr(new PrintWriter(output, true))
                .execute(arguments);
    }

    @Test
    void shouldPrintVariablesThatReachTheRunningSite() throws InterruptedException {
        Thread command = new Thread(() -> run("--edition", "data_center", "--project", "OPS"));
        command.start();
        try (JiraSimulator likeIt = JiraSimulator.dataCenter()) {
            await().until(() -> output.toString().contains("BUGLINE_JIRA_PROJECT=BUG"));
            Map<String, String> variables = Splitter.on("export ")
                    .trimResults()
                    .withKeyValueSeparator('=')
                    .split(output.toString().substring(output.toString().indexOf("BUGLINE")));

            Client client = new Client(
                    likeIt, variables.get("BUGLINE_JIRA_URL"), "Bearer " + variables.get("BUGLINE_JIRA_TOKEN"));

            assertThat(client.get("project").each("", "/key")).containsExactly("BUG", "OPS");
        } finally {
            command.interrupt();
            command.join();
        }
    }

    @Test
    void shouldSayInOneLineWhyItCannotStart() {
        try (JiraSimulator other = JiraSimulator.cloud()) {
            assertThat(run("--port", String.valueOf(other.url().getPort()))).isEqualTo(2);
            assertThat(run("--fail-creates", "20")).isEqualTo(2);
        }
        assertThat(output.toString()).hasLineCount(2).contains("Cannot listen on port", "between 0 and 1");
    }
}
