package dev.bugline.jira;

import static dev.bugline.jira.Direct.file;
import static dev.bugline.jira.Direct.lookUp;
import static dev.bugline.jira.Samples.text;
import static dev.bugline.jira.Samples.ticket;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bugline.events.IssueRef;
import dev.bugline.events.Kind;
import dev.bugline.events.Priority;
import dev.bugline.jira.client.Jira;
import dev.bugline.jira.mirror.IssueTable;
import dev.bugline.jira.mirror.Sync;
import dev.bugline.simulator.Call;
import dev.bugline.simulator.Edition;
import dev.bugline.simulator.Endpoint;
import dev.bugline.simulator.Fault;
import dev.bugline.simulator.FieldShape;
import dev.bugline.simulator.Issue;
import dev.bugline.simulator.JiraSimulator;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Failures that users of other Jira clients reported, each named by its repository and thread on GitHub. */
class FieldReportsTest extends StageTestBase {
    @Test
    @DisplayName("prometheus-community/jiralert#119")
    void shouldFileOnceForThreeSubmissionsWhileCreateIsSlow() {
        jira.faults().next(Endpoint.BULK_CREATE, Fault.slowReply(Duration.ofSeconds(1)));
        Rig rig = rig().start().send(ticket("Raced"));
        Rig.soon().until(() -> jira.issueCount() == 1);

        assertFiledOnce(rig.file(ticket("Raced"), ticket("Raced")), List.of(ticket("Raced")));
    }

    @Test
    @DisplayName("prometheus-community/jiralert#73")
    void shouldFindATicketWhoseLabelsWereDiscarded() {
        jira.faults().discardLabels().discardProperties();
        Issue issue = file(jira, text("Unlabelled").setLabels(List.of("type:bugfix")));

        assertThat(issue.labels()).isEmpty();
        assertFound("Unlabelled", issue.key());
    }

    @Test
    @DisplayName("prometheus-community/jiralert#74")
    void shouldFileWhereLabelsAreOffTheScreen() {
        jira.project().removeFromScreen("labels");

        assertFound(
                "No labels",
                file(jira, text("No labels").setLabels(List.of("type:bugfix"))).key());
    }

    @ParameterizedTest
    @EnumSource
    @DisplayName("prometheus-community/jiralert#159")
    void shouldFindATicketThatMovedToAnotherProject(Edition edition) {
        use(edition);
        jira.project("OPS");
        jira.person().move(file(jira, text("Moved")).key(), "OPS");
        IntStream.range(0, 120).forEach(number -> jira.person().add("Later", "By hand"));

        assertFound("Moved", "OPS-1");
    }

    @Test
    @DisplayName("prometheus-community/jiralert#181")
    void shouldFileALabelThatHoldsASpace() {
        assertThat(file(jira, text("Disk").setLabels(List.of("reason=\"disk full\"")))
                        .labels())
                .containsExactly("reason=\"disk-full\"");
    }

    @Test
    @DisplayName("prometheus-community/jiralert#146")
    void shouldShortenALabelOf256Characters() {
        assertThat(file(jira, text("Long").setLabels(List.of("x".repeat(256)))).labels())
                .containsExactly("x".repeat(255));
    }

    @Test
    @DisplayName("prometheus-community/jiralert#132")
    void shouldNotRetryWhatJiraAlwaysRefuses() {
        jira.faults().rejectSummariesContaining("Refused");

        Rig rig = rig().start().file(ticket("Refused")).restart().file(ticket("Taken"));

        assertThat(rig.filing("Refused").getRejection()).isNotBlank();
        assertThat(jira.calls().to(Endpoint.BULK_CREATE))
                .extracting(Call::status)
                .containsExactly(400, 201);
    }

    @ParameterizedTest
    @EnumSource
    @DisplayName("prometheus-community/jiralert#14")
    void shouldSearchAProjectWhoseKeyIsAReservedWord(Edition edition) {
        use(edition);
        jira.project("DO");
        Map<String, String> settings = Map.of("jira.project", "DO");
        file(jira, settings, text("Reserved"));

        assertThat(lookUp(jira, settings, folder, "Reserved"))
                .map(IssueRef::getKey)
                .contains("DO-1");
    }

    @Test
    @DisplayName("prometheus/alertmanager#4370")
    void shouldFindTicketsWithAndWithoutAResolution() {
        skipPastTheKeysThatAreRead();
        String open = file(jira, text("Open")).key();
        String declined = jira.person()
                .resolve(file(jira, text("Declined")).key(), "Won't Do")
                .key();

        assertFound("Open", open);
        assertFound("Declined", declined);
    }

    @Test
    @DisplayName("prometheus/alertmanager#4562")
    void shouldNeverCallTheSearchThatCloudWithdrew() {
        skipPastTheKeysThatAreRead();

        assertFound("Found", file(jira, text("Found")).key());
        assertThat(jira.calls().count(Endpoint.OLD_SEARCH)).isZero();
    }

    @Test
    @DisplayName("prometheus/alertmanager#4614")
    void shouldReadASearchReplyThatHasNoTotal() {
        skipPastTheKeysThatAreRead();
        Issue issue = file(jira, text("Found"));
        jira.faults().next(Endpoint.SEARCH, Fault.reply(200, "{\"issues\": [{\"id\": \"" + issue.id() + "\"}]}"));

        assertFound("Found", issue.key());
    }

    @Test
    @DisplayName("DefectDojo/django-DefectDojo#5651")
    void shouldShortenASummaryOf256Characters() {
        assertThat(file(jira, text("x".repeat(254) + "😀")).summary()).isEqualTo("x".repeat(254));
    }

    @Test
    @DisplayName("DefectDojo/django-DefectDojo#4954")
    void shouldJoinTheLinesOfASummary() {
        assertThat(file(jira, text("a\nb")).summary()).isEqualTo("a b");
    }

    @ParameterizedTest
    @EnumSource
    @DisplayName("DefectDojo/django-DefectDojo#6668")
    void shouldFileADescriptionOf32768Characters(Edition edition) {
        use(edition);
        String description = "x".repeat(32_768);

        Issue issue = jira.issue(rig().start()
                .file(ticket(text("Long").setDescription(description)))
                .key("Long"));

        assertThat(issue.attachments())
                .singleElement()
                .satisfies(file -> assertThat(file.text()).startsWith(description));
        assertFound("Long", issue.key());
    }

    @Test
    @DisplayName("DefectDojo/django-DefectDojo#2702")
    void shouldKeepFilingAfterPriorityLeavesTheScreen() {
        Rig rig = rig().start().file(ticket(text("Before").setPriority(Priority.LOW)));
        jira.project().removeFromScreen("priority");

        rig.file(ticket(text("After").setPriority(Priority.LOW)));

        assertThat(jira.issue(rig.key("Before")).priority()).isEqualTo("Low");
        assertFiledOnce(rig, List.of(ticket("Before"), ticket("After")));
    }

    @Test
    @DisplayName("DefectDojo/django-DefectDojo#2703")
    void shouldFileABugToATeamManagedProjectThatHasNoSuchType() {
        jira.project().teamManaged().issueTypes("Epic", "Task");

        assertThat(file(jira, text("A bug")).type()).isEqualTo("Task");
    }

    @Test
    @DisplayName("DefectDojo/django-DefectDojo#6963")
    void shouldSetUpOnADataCenterWithoutTheOldCreateMeta() {
        use(Edition.DATA_CENTER);

        assertThat(file(jira, text("A bug")).type()).isEqualTo("Bug");
        assertThat(jira.calls().all()).noneMatch(call -> call.uri().getPath().endsWith("/createmeta"));
    }

    @ParameterizedTest
    @EnumSource
    @DisplayName("DefectDojo/django-DefectDojo#8751")
    void shouldFindATypeOnTheLastPage(Edition edition) {
        use(edition);
        jira.limits().pageSize(50);
        jira.project()
                .issueTypes(IntStream.rangeClosed(1, 60)
                        .mapToObj(number -> number < 60 ? "Type " + number : "Defect")
                        .toArray(String[]::new));

        assertThat(file(jira, text("A bug")).type()).isEqualTo("Defect");
    }

    @Test
    @DisplayName("getsentry/sentry#45931")
    void shouldSendAnAppsFieldInItsOwnShape() {
        jira.project().requiredField("customfield_10090", "Account", FieldShape.APP_ACCOUNT, "Support");
        long account = Direct.connect(jira, Map.of())
                .setup()
                .screens(Instant.EPOCH)
                .get(Kind.BUG)
                .allowed("customfield_10090")
                .get(0)
                .path("id")
                .asLong();

        Issue issue = file(jira, Map.of("jira.fields", Map.of("Account", account)), text("Billed"));

        assertThat(issue.field("customfield_10090").toString()).contains("Support");
    }

    @Test
    @DisplayName("getsentry/sentry-docs#8403")
    void shouldUseOnlyTheProjectsOwnPriorities() {
        jira.project().priorities("Blocker", "Major", "Minor");

        assertThat(file(jira, text("Urgent").setPriority(Priority.HIGHEST)).priority())
                .isEqualTo("Blocker");
    }

    @Test
    @DisplayName("sooperset/mcp-atlassian#190")
    void shouldNotTakeAnExpiredTokenForAnEmptyProject() {
        file(jira, text("Kept"));
        Jira connected = Direct.connect(jira, Map.of());
        try (IssueTable table = new IssueTable(folder)) {
            Sync sync = new Sync(connected, table);
            sync.run(Sync.Depth.FULL, 0);
            jira.account().expireToken();

            assertThatThrownBy(() -> sync.run(Sync.Depth.FULL, 0)).hasMessageContaining("refuses the credentials");

            // Behind a gateway that drops the telling header, only asking who we are shows it.
            jira.account().restoreToken();
            jira.faults()
                    .always(Endpoint.SEARCH, Fault.reply(200, "{\"issues\": []}"))
                    .always(Endpoint.APPROXIMATE_COUNT, Fault.reply(200, "{\"count\": 0}"))
                    .always(Endpoint.BULK_FETCH, Fault.reply(200, "{\"issues\": []}"))
                    .always(Endpoint.MYSELF, Fault.status(401));
            assertThatThrownBy(() -> sync.run(Sync.Depth.FULL, 0)).hasMessageContaining("refuses the credentials");
            assertThat(table.ticketOf(Samples.problem("Kept"))).isPresent();
        }
    }

    @Test
    @DisplayName("sooperset/mcp-atlassian#968")
    void shouldTakeAScopedTokenToTheGateway() {
        file(jira, Map.of("jira.token", jira.account().scopedToken()), text("Scoped"));

        assertThat(jira.calls().to(Endpoint.BULK_CREATE))
                .singleElement()
                .satisfies(call -> assertThat(call.uri().getPath())
                        .startsWith("/ex/jira/" + jira.account().cloudId()));
    }

    @Test
    @DisplayName("sooperset/mcp-atlassian#1170")
    void shouldFileUnderATranslatedTypeName() {
        jira.project().issueTypes("Bug", "Story").translate("Bug", "버그").translate("Story", "스토리");

        Issue issue = file(
                jira, Map.of("jira.types", Map.of("task", "스토리")), text("할 일").setKind(Kind.TASK));

        assertThat(issue.field("issuetype").toString()).contains("스토리");
    }

    @Test
    @DisplayName("sooperset/mcp-atlassian#1548")
    void shouldKeepBracesAsTextOnDataCenter() {
        use(Edition.DATA_CENTER);

        String markup = file(jira, text("Braces").setDescription("It got {\"a\": 1} and then {code} here"))
                .descriptionText();

        assertThat(markup).startsWith("It got \\{\"a\": 1\\} and then \\{code\\} here");
    }

    @Test
    @DisplayName("ankitpokhrel/jira-cli#941")
    void shouldKeepUnderscoresInALinksText() {
        use(Edition.DATA_CENTER);

        String markup = file(jira, text("Link").setDescription("[a___b___c](https://example.com/x)"))
                .descriptionText();

        assertThat(markup).startsWith("[a&#95;&#95;&#95;b&#95;&#95;&#95;c|https://example.com/x]");
    }

    /** So that only search can find the next issue. */
    private void skipPastTheKeysThatAreRead() {
        jira.person().skipKeys(JiraSimulator.PROJECT, 500);
    }

    private void assertFound(String name, String key) {
        assertThat(lookUp(jira, Map.of(), folder, name)).map(IssueRef::getKey).contains(key);
    }
}
