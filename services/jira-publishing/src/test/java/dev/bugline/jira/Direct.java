package dev.bugline.jira;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bugline.events.IssueRef;
import dev.bugline.events.Ticket;
import dev.bugline.jira.client.Jira;
import dev.bugline.jira.client.Login;
import dev.bugline.jira.client.Wire;
import dev.bugline.jira.domain.BulkOutcome;
import dev.bugline.jira.domain.CreateScreen;
import dev.bugline.jira.mirror.IssueTable;
import dev.bugline.jira.mirror.Sync;
import dev.bugline.platform.settings.ScrubSettings;
import dev.bugline.platform.settings.Settings;
import dev.bugline.simulator.Issue;
import dev.bugline.simulator.JiraSimulator;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The client by itself, for what needs no log. */
final class Direct {
    private Direct() {}

    static Settings settings(JiraSimulator site, Map<String, ?> more) {
        Map<String, Object> values = Samples.settingsFor(site);
        values.putAll(more);
        return Samples.settings(values);
    }

    static Jira connect(JiraSimulator site, Map<String, ?> more) {
        Settings settings = settings(site, more);
        Wire wire = new Wire(settings);
        return Jira.over(Login.open(settings, wire), settings, wire, ScrubSettings.scrubber(settings));
    }

    static Issue file(JiraSimulator site, Ticket.Builder ticket) {
        return file(site, Map.of(), ticket);
    }

    static Issue file(JiraSimulator site, Map<String, ?> more, Ticket.Builder ticket) {
        return file(site, connect(site, more), ticket);
    }

    static Issue file(JiraSimulator site, Jira jira, Ticket.Builder ticket) {
        CreateScreen screen = jira.setup().screens(Instant.EPOCH).get(ticket.getKind());
        BulkOutcome outcome = jira.writes()
                .create(
                        List.of(screen.fill(Samples.ticket(ticket))),
                        Instant.now().plusSeconds(60));
        assertThat(outcome.refused()).isEmpty();
        return site.issue(outcome.issues().get(0).path("key").asText());
    }

    /** The ticket that a new, empty table finds for the problem. */
    static Optional<IssueRef> lookUp(JiraSimulator site, Map<String, ?> more, Path folder, String name) {
        try (IssueTable table = new IssueTable(folder)) {
            new Sync(connect(site, more), table).run(Sync.Depth.FULL, Long.MAX_VALUE);
            return table.ticketOf(Samples.problem(name));
        }
    }
}
