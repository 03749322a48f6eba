package dev.bugline.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.Collections;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ProjectTest extends SimulatorTestBase {
    private static final String TYPES = "issue/createmeta/BUG/issuetypes";

    private JsonNode fieldMeta(String fieldId) {
        String typeId = client.get(TYPES).at("/issueTypes/1/id");
        return Json.elements(client.get(TYPES + "/" + typeId).json().path("fields")).stream()
                .filter(field -> field.path("fieldId").asText().equals(fieldId))
                .findFirst()
                .orElse(MissingNode.getInstance());
    }

    private Client.Answer createOfType(String type, String moreFields) {
        return client.post("issue", Client.issue("typed", moreFields).replace("{'name':'Bug'}", type));
    }

    @Test
    void shouldDescribeTheSiteAndItsProjects() {
        jira.project("OPS")
                .name("Operations")
                .teamManaged()
                .components("api", "web")
                .priorities("P1", "P2");
        jira.person().invite("ops", "ops@example.com");

        assertThat(client.get("project/search?query=opera").each("/values", "/style"))
                .containsExactly("next-gen");
        assertThat(client.get("project/OPS").each("/issueTypes", "/id"))
                .hasSize(5)
                .doesNotContainAnyElementsOf(client.get("project/BUG").each("/issueTypes", "/id"));
        assertThat(client.get("project/OPS/components").each("", "/name")).containsExactly("api", "web");
        assertThat(client.get("project/OPS/component?startAt=1").each("/values", "/name"))
                .containsExactly("web");
        assertThat(client.get("project/OPS/statuses").each("/0/statuses", "/statusCategory/key"))
                .containsExactly("new", "indeterminate", "done");
        assertThat(client.get("priority/search?projectId=" + jira.project("OPS").id())
                        .each("/values", "/name"))
                .containsExactly("P1", "P2");
        assertThat(client.get("field").each("", "/id")).contains("summary", "labels");
        assertThat(client.get("statuscategory").json()).hasSize(3);
        assertThat(client.get("resolution").each("", "/name")).contains("Won't Do");
        assertThat(client.get("user/search?query=ops@").each("", "/accountId")).containsExactly("ops");
        assertThat(client.get("project/NONE").status()).isEqualTo(404);
    }

    @ParameterizedTest
    @CsvSource({"CLOUD, /issueTypes", "DATA_CENTER, /values"})
    void shouldPageSixtyIssueTypesUnderTheEditionsMember(Edition edition, String member) {
        play(edition);
        jira.project()
                .subtaskTypes()
                .issueTypes(IntStream.rangeClosed(1, 60)
                        .mapToObj(number -> "Type " + number)
                        .toArray(String[]::new));

        assertThat(client.get(TYPES + "?maxResults=200").each(member, "/name")).hasSize(50);
        assertThat(client.get(TYPES + "?startAt=50").each(member, "/name"))
                .hasSize(10)
                .endsWith("Type 60");
        assertThat(client.get(TYPES + "/1").status()).isEqualTo(400);
        assertThat(client.get("issue/createmeta").status()).isEqualTo(404);
    }

    @Test
    void shouldRefuseATranslatedTypeNameButTakeItsId() {
        jira.project()
                .subtaskTypes()
                .issueTypes("Story")
                .translate("Story", "스토리")
                .translate("To Do", "해야 할 일");
        Client.Answer types = client.get(TYPES);

        assertThat(types.at("/issueTypes/0/name")).isEqualTo("스토리");
        assertThat(createOfType("{'name':'스토리'}", "").at("/errors/issuetype")).isNotEmpty();
        assertThat(createOfType("{'id':'" + types.at("/issueTypes/0/id") + "'}", "")
                        .status())
                .isEqualTo(201);
        assertThat(jira.issue("BUG-1").status()).isEqualTo("해야 할 일");
    }

    @Test
    void shouldRefuseAFieldOffTheScreenAtCreateButNotInACloudEdit() {
        jira.project().removeFromScreen("labels", "priority");

        assertThat(fieldMeta("labels").isMissingNode()).isTrue();
        assertThat(client.create("one", "'labels':['x'],'priority':{'id':'2'}")
                        .json()
                        .path("errors")
                        .fieldNames())
                .toIterable()
                .containsExactly("labels", "priority");
        assertThat(client.create("one", "").status()).isEqualTo(201);
        assertThat(client.put("issue/BUG-1", "{'fields':{'labels':['x']}}").status())
                .isEqualTo(204);
    }

    @Test
    void shouldRefuseAPriorityOutsideTheProjectsScheme() {
        jira.project().priorities("Blocker", "Major", "Minor");

        assertThat(client.get("priority").each("", "/name")).contains("High", "Blocker");
        assertThat(fieldMeta("priority").path("allowedValues").findValuesAsText("name"))
                .containsExactly("Blocker", "Major", "Minor");
        assertThat(client.create("one", "'priority':{'name':'High'}").at("/errors/priority"))
                .isNotEmpty();
        assertThat(jira.issue(client.create("one", "").at("/key")).priority()).isEqualTo("Major");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            TEXT         | 'core'                 | {'value':'core'}
            PARAGRAPH    | {'type':'doc','version':1,'content':[]} | 'core'
            NUMBER       | 1.5                    | '1.5'
            DATE         | '2026-01-31'           | '31/01/2026'
            SELECT       | {'value':'core'}       | 'core'
            MULTI_SELECT | [{'id':'OPTION'}]      | {'id':'OPTION'}
            LABELS       | ['core']               | ['two words']
            USER         | {'accountId':'person'} | {'name':'person'}
            APP_ACCOUNT  | OPTION                 | {'id':'OPTION'}
            """)
    void shouldDemandARequiredFieldInItsOwnShape(FieldShape shape, String right, String wrong) {
        jira.project().requiredField("customfield_10050", "Team", shape, "core");
        JsonNode meta = fieldMeta("customfield_10050");
        String option = meta.at("/allowedValues/0/id").asText();

        assertThat(meta.path("required").asBoolean()).isTrue();
        assertThat(client.create("one", "").at("/errors/customfield_10050")).isEqualTo("Team is required.");
        assertThat(client.create("one", "'customfield_10050':" + wrong.replace("OPTION", option))
                        .at("/errors/customfield_10050"))
                .isNotEmpty();
        assertThat(client.create("one", "'customfield_10050':" + right.replace("OPTION", option))
                        .status())
                .isEqualTo(201);
    }

    @Test
    void shouldFillADefaultAndHideAValidatorsDemand() {
        jira.project()
                .requiredField("customfield_1", "Team", FieldShape.TEXT)
                .defaultValue("customfield_1", "\"core\"")
                .requireByValidator("labels");

        assertThat(fieldMeta("customfield_1").path("hasDefaultValue").asBoolean())
                .isTrue();
        assertThat(fieldMeta("labels").path("required").asBoolean()).isFalse();
        assertThat(client.create("one", "").at("/errorMessages/0")).contains("labels");
        jira.project().makeOptional("labels");
        assertThat(jira.issue(client.create("one", "").at("/key"))
                        .field("customfield_1")
                        .asText())
                .isEqualTo("core");
    }

    @Test
    void shouldHoldParentsToTheHierarchy() {
        jira.project().securityLevels("Internal");
        jira.person().retype(jira.person().add("Epic", "").key(), "Epic");

        Client.Answer child = client.create(
                "child", "'parent':{'key':'BUG-1'},'assignee':{'id':'person'},'security':{'name':'Internal'}");

        assertThat(jira.issue(child.at("/key")).field("security").path("name").asText())
                .isEqualTo("Internal");
        assertThat(client.search("parent = BUG-1 AND assignee = person").keys()).containsExactly("BUG-2");
        assertThat(client.create("under a bug", "'parent':{'key':'BUG-2'}").at("/errors/parent"))
                .contains("hierarchy");
        assertThat(createOfType("{'name':'Sub-task'}", "").at("/errors/parent")).contains("required");
        assertThat(createOfType("{'name':'Sub-task'}", "'parent':{'key':'BUG-2'}")
                        .status())
                .isEqualTo(201);
    }

    @ParameterizedTest
    @EnumSource
    void shouldHoldFieldsToJirasLimits(Edition edition) {
        play(edition);

        assertThat(client.create("x".repeat(255), "'labels':['" + "x".repeat(255) + "']")
                        .status())
                .isEqualTo(201);
        assertThat(client.create("x".repeat(256), "").at("/errors/summary")).contains("255");
        assertThat(client.create("a\\nb", "").at("/errors/summary")).contains("newline");
        assertThat(client.create("one", "'labels':['disk full']").at("/errors/labels"))
                .contains("spaces");
        assertThat(client.create("one", "'labels':['" + "x".repeat(256) + "']").at("/errors/labels"))
                .contains("255");
        assertThat(client.create("one", "'description':" + client.richText("x".repeat(32_768)))
                        .body())
                .contains(edition == Edition.CLOUD ? "CONTENT_LIMIT_EXCEEDED" : "32,767");
        assertThat(client.createAll(Collections.nCopies(51, "many")).status()).isEqualTo(400);
        assertThat(jira.issueCount()).isEqualTo(1);
    }
}
