package dev.bugline.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Starts a Cloud site for each test, and afterwards holds its replies to Atlassian's documents, if they are at hand. */
abstract class SimulatorTestBase {
    JiraSimulator jira;
    Client client;

    @BeforeEach
    void startCloud() {
        jira = JiraSimulator.cloud();
        jira.contract().includeReplies();
        client = new Client(jira);
    }

    void play(Edition edition) {
        if (edition != jira.edition()) {
            jira.close();
            jira = JiraSimulator.start(edition, 0);
            client = new Client(jira);
        }
    }

    @AfterEach
    void stopAndCheckReplies() {
        jira.close();
        assertThat(jira.contract().violations())
                .noneMatch(violation -> violation.contains(": reply: ") || violation.contains("itself failed"));
    }
}
