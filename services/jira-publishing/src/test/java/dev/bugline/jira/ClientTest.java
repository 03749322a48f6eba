package dev.bugline.jira;

import static dev.bugline.jira.Direct.file;
import static dev.bugline.jira.Samples.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.bugline.events.Kind;
import dev.bugline.events.Priority;
import dev.bugline.jira.client.Checkup;
import dev.bugline.jira.client.Jira;
import dev.bugline.jira.client.Wire;
import dev.bugline.jira.domain.CreateScreen;
import dev.bugline.jira.domain.Finding;
import dev.bugline.jira.domain.JiraFailure;
import dev.bugline.jira.domain.Jql;
import dev.bugline.jira.domain.markup.Markup;
import dev.bugline.platform.settings.Settings;
import dev.bugline.simulator.Edition;
import dev.bugline.simulator.Endpoint;
import dev.bugline.simulator.FieldShape;
import dev.bugline.simulator.Issue;
import dev.bugline.simulator.JiraSimulator;
import dev.bugline.simulator.Permission;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Signing in, fields and the check-up, with no log. */
class ClientTest {
    private JiraSimulator jira = JiraSimulator.cloud();

    @AfterEach
    void leave() {
        jira.close();
        assertThat(jira.contract().violations()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void shouldRenewAnOAuthTokenThatRanOut(Edition edition) {
        use(edition);
        Jira connected = Direct.connect(
                jira,
                Map.of(
                        "jira.client-id",
                        jira.account().clientId(),
                        "jira.client-secret",
                        jira.account().clientSecret()));
        file(jira, connected, text("Before"));
        jira.advanceClock(Duration.ofHours(2));

        file(jira, connected, text("After"));

        assertThat(jira.issues()).hasSize(2);
        assertThat(jira.calls().count(Endpoint.OAUTH_TOKEN)).isEqualTo(2);
    }

    @Test
    void shouldReadTheTokenFromItsFile(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("token"), jira.account().token() + "\r\n");

        assertThat(file(jira, Map.of("jira.token", "stale", "jira.token-file", file.toString()), text("A bug"))
                        .key())
                .isEqualTo("BUG-1");
    }

    @Test
    void shouldNotQuoteATokenThatCannotBeSent() {
        assertThatThrownBy(() -> Direct.connect(jira, Map.of("jira.token", "first-half\nsecond-half")))
                .isInstanceOf(JiraFailure.class)
                .message()
                .doesNotContain("half");
    }

    @Test
    void shouldNotFollowARedirect() throws IOException {
        HttpServer mover = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        mover.createContext("/", exchange -> {
            exchange.getResponseHeaders()
                    .set("Location", jira.url() + exchange.getRequestURI().getPath() + "?ticket=secret");
            exchange.sendResponseHeaders(307, -1);
            exchange.close();
        });
        mover.start();
        try {
            assertThatThrownBy(() -> Direct.connect(
                            jira,
                            Map.of(
                                    "jira.url",
                                    "http://localhost:" + mover.getAddress().getPort())))
                    .message()
                    .contains("redirects to " + jira.url())
                    .doesNotContain("secret");
            assertThat(jira.calls().all()).isEmpty();
        } finally {
            mover.stop(0);
        }
    }

    @Test
    void shouldSendNothingAfterTheDeadline() {
        Jira connected = Direct.connect(jira, Map.of());
        CreateScreen screen = connected.setup().screens(Instant.EPOCH).get(Kind.BUG);

        assertThatThrownBy(() -> connected
                        .writes()
                        .create(
                                List.of(screen.fill(Samples.ticket("Late"))),
                                Instant.now().minusMillis(1)))
                .matches(failure -> ((JiraFailure) failure).is(JiraFailure.Effect.NOT_SENT));
        assertThat(jira.calls().count(Endpoint.BULK_CREATE)).isZero();
    }

    @ParameterizedTest
    @EnumSource
    void shouldGiveEachSettingTheShapeOfItsField(Edition edition) {
        use(edition);
        jira.person().retype(jira.person().add("The epic", "").key(), "Epic");
        jira.project()
                .components("Billing", "Search")
                .priorities("Sofort", "Bald", "Später")
                .requiredField("customfield_1", "Team", FieldShape.SELECT, "Payments", "Core")
                .requiredField("customfield_2", "Points", FieldShape.NUMBER)
                .requiredField("customfield_3", "Notes", FieldShape.PARAGRAPH)
                .requiredField("customfield_4", "Regions", FieldShape.MULTI_SELECT, "EU", "US")
                .requiredField("customfield_5", "Reviewer", FieldShape.USER)
                .requiredField("customfield_6", "Release", FieldShape.TEXT);
        Map<String, Object> settings = Map.of(
                "jira.fields",
                "{team: core, Points: '3', Notes: Filed by a robot, customfield_4: EU, Reviewer: person, Release: 12,"
                        + " labels: [robot], parent: BUG-1, Absent: 1}",
                "jira.priorities",
                "{highest: Sofort}");

        Issue issue = file(
                jira,
                settings,
                text("A bug")
                        .setPriority(Priority.HIGHEST)
                        .setComponents(List.of("billing", "unknown"))
                        .setLabels(List.of("type:bugfix")));

        assertThat(issue.field("customfield_1").path("value").asText()).isEqualTo("Core");
        assertThat(issue.field("customfield_2").asInt()).isEqualTo(3);
        assertThat(Markup.plainText(issue.field("customfield_3")).strip()).isEqualTo("Filed by a robot");
        assertThat(issue.field("customfield_4").at("/0/value").asText()).isEqualTo("EU");
        assertThat(issue.field("customfield_6").textValue()).isEqualTo("12");
        assertThat(issue.priority()).isEqualTo("Sofort");
        assertThat(issue.components()).containsExactly("Billing");
        assertThat(issue.labels()).containsExactlyInAnyOrder("type:bugfix", "robot");
        if (edition == Edition.CLOUD) {
            assertThat(issue.field("parent").path("key").asText()).isEqualTo("BUG-1");
        }
    }

    @Test
    void shouldRefuseToFileInTheOpenWhatTheSettingsWantSecured() {
        jira.project().removeFromScreen("security");

        assertThatThrownBy(() -> Direct.connect(jira, Map.of("jira.fields", "{security: Staff}")))
                .hasMessageContaining("Security Level is not on the create screen");
    }

    @Test
    void shouldListADataCenterProjectPastItsResultWindow() {
        use(Edition.DATA_CENTER);
        IntStream.range(0, 10_050).forEach(number -> jira.person().add("By hand", ""));
        Set<String> ids = new HashSet<>();

        Direct.connect(jira, Map.of())
                .search()
                .list(
                        Jql.project("BUG"),
                        "id",
                        page -> page.forEach(issue -> ids.add(issue.path("id").asText())));

        assertThat(ids).hasSize(10_050);
    }

    @ParameterizedTest
    @EnumSource
    void shouldFindFaultsBeforeAnyTicketFails(Edition edition) {
        use(edition);
        assertThat(checkup(Map.of())).isEmpty();

        jira.project()
                .deny(Permission.ADD_COMMENTS)
                .requiredField("customfield_1", "Team", FieldShape.SELECT, "Payments", "Core")
                .customField("customfield_2", "Region", FieldShape.SELECT, "EU");
        assertThat(String.join("\n", checkup(Map.of("jira.fields", "{Region: Mars}"))))
                .contains("ADD_COMMENTS", "Bug requires the field Team", "Payments, Core", "Region the value \"Mars\"");
        assertThat(checkup(Map.of("jira.token", "wrong")))
                .singleElement()
                .asString()
                .contains("refuses the credentials");
        assertThat(checkup(Map.of("jira.project", "NOPE")))
                .singleElement()
                .asString()
                .contains("no project NOPE");
        assertThat(checkup(Map.of("jira.types", "{bug: Glitch}")))
                .singleElement()
                .asString()
                .contains("Glitch", "Bug");
        assertThat(jira.issues()).isEmpty();
    }

    private List<String> checkup(Map<String, ?> more) {
        Settings settings = Direct.settings(jira, more);
        return Checkup.of(settings, new Wire(settings)).stream()
                .filter(finding -> finding.level() != Finding.Level.OK)
                .map(Finding::text)
                .toList();
    }

    private void use(Edition edition) {
        jira.close();
        jira = JiraSimulator.start(edition, 0);
    }
}
