package dev.bugline.jira;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import dev.bugline.events.TicketFormatted;
import dev.bugline.simulator.Edition;
import dev.bugline.simulator.Issue;
import dev.bugline.simulator.JiraSimulator;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Gives a test a simulated site and logs on a real broker, and checks each request against Atlassian's documents. */
@ExtendWith(SharedBroker.class)
@Execution(ExecutionMode.CONCURRENT)
abstract class StageTestBase {
    @TempDir
    Path folder;

    JiraSimulator jira = JiraSimulator.cloud();
    private final List<Rig> rigs = new ArrayList<>();

    void use(Edition edition) {
        jira.close();
        jira = JiraSimulator.start(edition, 0);
    }

    /** A new, empty log: what a wiped data folder leaves. */
    Rig rig() {
        return rig(1);
    }

    Rig rig(int partitions) {
        rigs.add(new Rig(jira, folder, partitions));
        return Iterables.getLast(rigs);
    }

    /** Each problem has one issue, and the log names that one. */
    void assertFiledOnce(Rig rig, List<TicketFormatted> tickets) {
        List<String> summaries =
                tickets.stream().map(ticket -> ticket.getTicket().getSummary()).toList();
        assertThat(jira.issues()).extracting(Issue::summary).containsExactlyInAnyOrderElementsOf(summaries);
        assertThat(summaries)
                .allSatisfy(summary ->
                        assertThat(jira.issue(rig.key(summary)).summary()).isEqualTo(summary));
    }

    @AfterEach
    void leave() {
        rigs.forEach(Rig::close);
        jira.close();
        assertThat(jira.contract().violations()).isEmpty();
    }
}
