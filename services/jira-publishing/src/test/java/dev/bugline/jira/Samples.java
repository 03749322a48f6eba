package dev.bugline.jira;

import dev.bugline.events.Envelope;
import dev.bugline.events.FilingRequested;
import dev.bugline.events.FollowUp;
import dev.bugline.events.FollowUpKind;
import dev.bugline.events.FollowUpsFormatted;
import dev.bugline.events.Kind;
import dev.bugline.events.Marker;
import dev.bugline.events.Ticket;
import dev.bugline.events.TicketFormatted;
import dev.bugline.jira.client.JiraSettings;
import dev.bugline.platform.domain.Events;
import dev.bugline.platform.domain.Ids;
import dev.bugline.platform.domain.Provenance;
import dev.bugline.platform.settings.JiraTarget;
import dev.bugline.platform.settings.KafkaSettings;
import dev.bugline.platform.settings.ScrubSettings;
import dev.bugline.platform.settings.Setting;
import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.settings.Workspace;
import dev.bugline.platform.stage.Stamps;
import dev.bugline.simulator.JiraSimulator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Events and settings for tests. */
public final class Samples {
    private static final Stamps STAMPS = new Stamps(new Provenance("test", "1", ""));

    private Samples() {}

    public static Envelope envelope() {
        return STAMPS.first().next();
    }

    public static String problem(String name) {
        return Ids.of("p", name);
    }

    public static Ticket.Builder text(String summary) {
        return Ticket.newBuilder().setSummary(summary).setKind(Kind.BUG).setDescription("It fails **every** time.");
    }

    /** The ticket of the problem that is named by its summary. */
    public static TicketFormatted ticket(String summary) {
        return ticket(text(summary));
    }

    public static TicketFormatted ticket(Ticket.Builder ticket) {
        String name = ticket.getSummary();
        return TicketFormatted.newBuilder()
                .setEnvelope(envelope())
                .setProblemId(problem(name))
                .setScope(Events.DEFAULT_SCOPE)
                .setMarker(new Marker(problem(name), Ids.of("r", name), List.of(problem("alias of " + name))))
                .setTicket(ticket.build())
                .setDraftOnly(false)
                .build();
    }

    public static List<TicketFormatted> tickets(int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(number -> ticket("Failure " + number))
                .toList();
    }

    public static FilingRequested request(String name) {
        return new FilingRequested(envelope(), problem(name), false);
    }

    public static FollowUp.Builder followUp(FollowUpKind kind, String name) {
        return FollowUp.newBuilder().setId(Ids.of("c", name)).setKind(kind);
    }

    public static FollowUp comment(String name, String text) {
        return followUp(FollowUpKind.COMMENT, name).setText(text).build();
    }

    public static FollowUpsFormatted addTo(String name, FollowUp... followUps) {
        return FollowUpsFormatted.newBuilder()
                .setEnvelope(envelope())
                .setProblemId(problem(name))
                .setFollowUps(List.of(followUps))
                .setDraftOnly(false)
                .build();
    }

    /** Every address is the simulator's own. */
    public static Map<String, Object> settingsFor(JiraSimulator jira) {
        Map<String, Object> values = new HashMap<>();
        values.put("jira.url", jira.url().toString());
        values.put("jira.gateway-url", jira.gatewayUrl().toString());
        values.put("jira.token-url", jira.tokenUrl().toString());
        values.put("jira.user", jira.account().user());
        values.put("jira.token", jira.account().token());
        values.put("jira.project", JiraSimulator.PROJECT);
        values.put("jira.settle", "2s");
        values.put("jira.patience", "30s");
        return values;
    }

    public static Settings settings(Map<String, Object> values) {
        List<Setting<?>> declared = new ArrayList<>(List.of(Workspace.DATA));
        Stream.of(JiraTarget.ALL, KafkaSettings.ALL, ScrubSettings.ALL, JiraSettings.ALL)
                .forEach(declared::addAll);
        return Settings.of(declared, values);
    }
}
