package dev.bugline.e2e.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bugline.audit.replay.Replay;
import dev.bugline.cli.runtime.Stages;
import dev.bugline.platform.kafka.Records;
import dev.bugline.platform.stage.TransformingStage;
import dev.bugline.schemas.Topic;
import dev.bugline.simulator.Issue;
import dev.bugline.simulator.JiraSimulator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Bugline's six promises as checks on the log, the drafts folder and Jira. Apply them once a test's work has ended. */
public final class Guarantees {
    private final User user;
    private final List<String> secrets = new ArrayList<>();
    private JiraSimulator jira;
    private Path repository;

    private Guarantees(User user) {
        this.user = user;
    }

    public static Guarantees of(User user) {
        return new Guarantees(user);
    }

    public Guarantees with(JiraSimulator simulator) {
        jira = simulator;
        return this;
    }

    /** The folder that was analysed. */
    public Guarantees withRepository(Path folder) {
        repository = folder;
        return this;
    }

    /** Text that the inputs held and no topic may. The user's credentials and home folder always count. */
    public Guarantees withSecrets(String... planted) {
        secrets.addAll(List.of(planted));
        return this;
    }

    public void check() throws IOException {
        Stream.of("BUGLINE_JIRA_TOKEN", "BUGLINE_API_TOKEN", "BUGLINE_SCHEMA_REGISTRY_PASSWORD", "HOME")
                .map(user.variables()::get)
                .filter(Objects::nonNull)
                .forEach(secrets::add);
        List<Issue> issues = jira == null ? List.of() : jira.issues();
        try (EventLog log = new EventLog(user)) {
            History history = History.of(log);
            assertThat(NothingLost.breaches(history, issues, user.drafts()))
                    .as("nothing lost")
                    .isEmpty();
            assertThat(OneTicket.breaches(issues, user.drafts()))
                    .as("one ticket per problem")
                    .isEmpty();
            assertThat(NoWrongMerge.breaches(history))
                    .as("only identity merges by itself")
                    .isEmpty();
            assertThat(NothingInvented.breaches(history, repository))
                    .as("nothing invented")
                    .isEmpty();
            assertThat(leaks(log)).as("no secret on a lasting topic").isEmpty();
            assertThat(replayDifferences(log))
                    .as("replay gives the same decisions")
                    .isEmpty();
        }
    }

    private List<String> leaks(EventLog log) {
        List<String> leaks = new ArrayList<>();
        for (Topic topic : Topic.values()) {
            if (topic.retention() != Topic.Retention.EXPIRING) {
                Records.readAll(log.cluster(), topic, (record, event) -> {
                    String bytes = new String(record.value(), UTF_8);
                    secrets.stream()
                            .filter(bytes::contains)
                            .forEach(secret -> leaks.add(secret + " at " + Records.place(record)));
                });
            }
        }
        return leaks;
    }

    private List<Replay.Difference> replayDifferences(EventLog log) throws IOException {
        List<Replay.Difference> differences = new ArrayList<>();
        for (TransformingStage stage : Stages.replayable()) {
            Path scratch = Files.createTempDirectory(user.folder().getParent(), "replay");
            differences.addAll(
                    Replay.verify(log.cluster(), stage, log.settings(), scratch).differences());
        }
        return differences;
    }
}
