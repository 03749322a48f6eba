package dev.bugline.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ContractTest extends SimulatorTestBase {
    private static final String TEXT = "{'type':'text','text':'x'}";
    private static final String PARAGRAPH = "{'type':'paragraph','content':[" + TEXT + "]}";

    private static String document(String content) {
        return "{'type':'doc','version':1,'content':[" + content + "]}";
    }

    private static String inParagraph(String marks) {
        return document("{'type':'paragraph','content':[{'type':'text','text':'x','marks':[" + marks + "]}]}");
    }

    static List<String> invalidDocuments() {
        return List.of(
                document("{'type':'paragraph','content':[{'type':'text','text':''}]}"),
                "{'type':'doc','content':[]}",
                document(TEXT),
                inParagraph("{'type':'code'},{'type':'strong'}"),
                inParagraph("{'type':'link','attrs':{}}"),
                document("{'type':'codeBlock','content':[{'type':'text','text':'x','marks':[{'type':'em'}]}]}"),
                document("{'type':'bulletList','content':[]}"),
                document(
                        "{'type':'bulletList','content':[{'type':'listItem','content':[{'type':'heading','attrs':{'level':1}}]}]}"),
                document("{'type':'heading','attrs':{'level':7}}"),
                document(
                        "{'type':'taskList','attrs':{'localId':'1'},'content':[{'type':'taskItem','attrs':{'state':'TODO'}}]}"),
                document("{'type':'blockquote','content':[{'type':'blockquote','content':[" + PARAGRAPH + "]}]}"),
                document(
                        "{'type':'table','content':[{'type':'tableRow','content':[{'type':'tableCell','content':[]}]}]}"),
                document("{'type':'marquee'}"));
    }

    static List<String> validDocuments() {
        String opening = "{'type':'bulletList','content':[{'type':'listItem','content':[";
        return List.of(
                document(""),
                document(opening.repeat(20) + PARAGRAPH + "]}]}".repeat(20)),
                document("{'type':'paragraph'}"),
                document("{'type':'paragraph','content':[{'type':'text','text':'a\\n\\u0000'},{'type':'hardBreak'}]}"),
                inParagraph("{'type':'code'},{'type':'link','attrs':{'href':'https://example.com'}}"),
                document(
                        "{'type':'orderedList','content':[{'type':'listItem','content':[{'type':'codeBlock','content':["
                                + TEXT + "]}]}]}"),
                document(
                        "{'type':'taskList','attrs':{'localId':'1'},'content':[{'type':'taskItem','attrs':{'localId':'2','state':'DONE'}}]}"),
                document("{'type':'table','content':[{'type':'tableRow','content':[{'type':'tableHeader','content':["
                        + PARAGRAPH + "]}]}]}"));
    }

    @ParameterizedTest
    @MethodSource("invalidDocuments")
    void shouldRefuseAdfThatTheSchemaRefuses(String adf) {
        Client.Answer answer = client.create("one", "'description':" + adf);

        assertThat(answer.body()).isEqualTo("{\"errorMessages\":[\"INVALID_INPUT\"],\"errors\":{}}");
        assertThat(jira.contract().violations().stream().anyMatch(violation -> violation.contains("ADF")))
                .isEqualTo(jira.contract().isChecked());
    }

    @ParameterizedTest
    @MethodSource("validDocuments")
    void shouldAcceptAdfThatTheSchemaAccepts(String adf) {
        assertThat(client.create("one", "'description':" + adf).status()).isEqualTo(201);
        assertThat(jira.contract().violations()).isEmpty();
    }

    @Test
    void shouldRecordRequestsThatBreakTheOpenApiDocumentUntilSwitchedOff() {
        assumeTrue(jira.contract().isChecked());
        client.search("project = BUG", "&startAt=5");
        client.post("issueLink", "{'type':{'name':'Relates'},'inwardIssue':{'key':'BUG-1'}}");
        client.put("issue/BUG-1", "{'properties':{}}");
        jira.contract().switchOff();
        client.search("project = BUG", "&startAt=5");

        assertThat(jira.contract().violations())
                .satisfiesExactly(
                        violation -> assertThat(violation).contains("unknown query parameter 'startAt'"),
                        violation -> assertThat(violation).contains("outwardIssue"),
                        violation -> assertThat(violation).contains("PUT", "array expected"));
    }
}
