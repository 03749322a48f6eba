package dev.bugline.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpRequest;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class IssueTest extends SimulatorTestBase {
    private static final String DUPLICATE =
            "{'type':{'name':'Duplicate'},'inwardIssue':{'key':'BUG-2'},'outwardIssue':{'key':'BUG-1'}";

    private Client.Answer upload(String token, String filename, String content) {
        String body = "--cut\r\nContent-Disposition: form-data; name=\"file\"; filename=\"" + filename
                + "\"\r\nContent-Type: text/markdown\r\n\r\n" + content + "\r\n--cut--\r\n";
        return client.send(client.request("issue/BUG-1/attachments")
                .header("X-Atlassian-Token", token)
                .header("Content-Type", "multipart/form-data; boundary=cut")
                .POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    @ParameterizedTest
    @EnumSource
    void shouldAddUpdateAndPageComments(Edition edition) {
        play(edition);
        client.create("one", "");
        jira.limits().pageSize(2).commentsPerIssue(3);
        String id = client.post(
                        "issue/BUG-1/comment",
                        "{'body':" + client.richText("seen once") + ",'properties':[{'key':'marker','value':7}]}")
                .at("/id");
        jira.person().comment("BUG-1", "second");
        String last = client.comment("BUG-1", "third").at("/id");

        assertThat(client.put("issue/BUG-1/comment/" + id, "{'body':" + client.richText("seen twice") + "}")
                        .status())
                .isEqualTo(200);
        assertThat(client.put("comment/" + last + "/properties/marker", "8").status())
                .isEqualTo(201);

        assertThat(jira.issue("BUG-1").comments())
                .extracting(Comment::text)
                .containsExactly("seen twice", "second", "third");
        assertThat(client.get("issue/BUG-1/comment?expand=properties").each("/comments", "/properties/0/value"))
                .containsExactly("7", "");
        assertThat(client.get("issue/BUG-1/comment").body()).doesNotContain("marker");
        assertThat(client.get("issue/BUG-1/comment?orderBy=-created").at("/comments/0/id"))
                .isEqualTo(last);
        assertThat(client.get("comment/" + last + "/properties/marker").at("/value"))
                .isEqualTo("8");
        assertThat(client.comment("BUG-1", "fourth").status()).isEqualTo(413);
        assertThat(client.send("DELETE", "issue/BUG-1/comment/" + id, "").status())
                .isEqualTo(204);
        assertThat(client.get("issue/BUG-1/comment/" + id).status()).isEqualTo(404);
    }

    @Test
    void shouldKeepOneLinkButRepeatItsComment() {
        client.createAll(List.of("original", "copy"));
        String withComment = DUPLICATE + ",'comment':{'body':" + client.richText("linked") + "}}";

        assertThat(client.post("issueLink", withComment).status()).isEqualTo(201);
        assertThat(client.post("issueLink", withComment).status()).isEqualTo(201);

        assertThat(jira.issue("BUG-1").comments()).hasSize(2);
        assertThat(client.get("issue/BUG-2?fields=issuelinks").each("/fields/issuelinks", "/outwardIssue/key"))
                .containsExactly("BUG-1");
        assertThat(client.get("issue/BUG-1?fields=issuelinks").each("/fields/issuelinks", "/inwardIssue/key"))
                .containsExactly("BUG-2");
        assertThat(client.get("issueLinkType").each("/issueLinkTypes", "/outward"))
                .contains("duplicates");
        jira.project().deny(Permission.LINK_ISSUES);
        assertThat(client.post("issueLink", DUPLICATE + "}").status()).isEqualTo(404);
    }

    @Test
    void shouldFollowAMovedIssueByItsOldKeyAndId() {
        client.createAll(List.of("original", "copy"));
        long id = jira.issue("BUG-1").id();
        jira.person().closeAsDuplicate("BUG-2", "BUG-1");

        jira.person().move("BUG-1", "OPS");

        assertThat(client.get("issue/BUG-1").at("/key")).isEqualTo("OPS-1");
        assertThat(client.search("project = BUG").keys()).containsExactly("BUG-2");
        assertThat(client.search("id = " + id).keys()).containsExactly("OPS-1");
        assertThat(client.search("project WAS BUG").status()).isEqualTo(400);
        assertThat(jira.issue("BUG-2").links()).extracting(Link::to).containsExactly("OPS-1");

        jira.person().delete("OPS-1");

        assertThat(client.get("issue/BUG-1").status()).isEqualTo(404);
        assertThat(client.search("project = OPS").keys()).isEmpty();
        assertThat(jira.issue("BUG-2").links()).isEmpty();
    }

    @Test
    void shouldClearTheResolutionWhenReopened() {
        client.create("one", "");
        jira.person().resolve("BUG-1", "Fixed", Instant.parse("2026-01-31T10:00:00Z"));
        Client.Answer closed = client.get("issue/BUG-1");
        Client.Answer transitions = client.get("issue/BUG-1/transitions");

        assertThat(closed.at("/fields/resolutiondate")).isEqualTo("2026-01-31T11:00:00.000+0100");
        assertThat(closed.at("/fields/status/statusCategory/key")).isEqualTo("done");
        assertThat(transitions.each("/transitions", "/to/statusCategory/key")).containsExactly("new", "indeterminate");
        assertThat(client.post("issue/BUG-1/transitions", "{'transition':{'id':'31'}}")
                        .status())
                .isEqualTo(400);
        assertThat(client.post(
                                "issue/BUG-1/transitions",
                                "{'transition':{'id':'" + transitions.at("/transitions/0/id") + "'}}")
                        .status())
                .isEqualTo(204);
        assertThat(jira.issue("BUG-1").isDone()).isFalse();
        assertThat(jira.issue("BUG-1").resolution()).isEmpty();
    }

    @Test
    void shouldEditWhollyOrNotAtAll() {
        Issue before =
                jira.issue(client.create("one", "'labels':['old','kept']").at("/key"));
        String update = "'update':{'labels':[{'add':'new'},{'remove':'old'}],'comment':[{'add':{'body':"
                + client.richText("why") + "}}]}";

        assertThat(client.put("issue/BUG-1", "{'fields':{'summary':''}," + update + "}")
                        .status())
                .isEqualTo(400);
        assertThat(jira.issue("BUG-1").comments()).isEmpty();
        assertThat(client.put("issue/BUG-1?returnIssue=true", "{'fields':{'summary':'two'}," + update + "}")
                        .at("/fields/summary"))
                .isEqualTo("two");
        assertThat(jira.issue("BUG-1").labels()).containsExactly("kept", "new");
        assertThat(jira.issue("BUG-1").comments()).hasSize(1);
        assertThat(before.summary()).isEqualTo("one");
    }

    @Test
    void shouldKeepPropertiesWithoutIndexingThem() {
        Instant updated = jira.person().add("one", "").updated();
        jira.advanceClock(Duration.ofMinutes(1));

        assertThat(client.put("issue/BUG-1/properties/p", "{'n':1}").status()).isEqualTo(201);
        assertThat(client.put("issue/BUG-1/properties/p", "{'n':2}").status()).isEqualTo(200);
        assertThat(client.put("issue/BUG-1/properties/big", "'" + "x".repeat(32_768) + "'")
                        .status())
                .isEqualTo(400);

        assertThat(client.get("issue/BUG-1/properties").each("/keys", "/key")).containsExactly("p");
        assertThat(client.get("issue/BUG-1/properties/p").at("/value/n")).isEqualTo("2");
        assertThat(client.search("issue.property[p].n = 2").json().path("issues"))
                .isEqualTo(Json.array(List.of()));
        assertThat(jira.issue("BUG-1").updated()).isEqualTo(updated);
        assertThat(client.send("DELETE", "issue/BUG-1/properties/p", "").status())
                .isEqualTo(204);
        assertThat(client.get("issue/BUG-1/properties/p").status()).isEqualTo(404);
    }

    @Test
    void shouldTakeAnUploadOnlyWithTheTokenHeaderAndWithinTheLimit() {
        client.create("one", "");
        String content = "héllo\r\n--not the boundary\n" + "x".repeat(5_000);
        jira.limits().attachmentBytes(6_000);

        assertThat(upload("", "a.md", content).status()).isEqualTo(403);
        assertThat(upload("no-check", "a.md", content + content).status()).isEqualTo(413);
        assertThat(upload("no-check", "résumé.md", content).at("/0/mimeType")).isEqualTo("text/markdown");

        assertThat(jira.issue("BUG-1").attachments())
                .extracting(Attachment::text)
                .containsExactly(content);
        assertThat(client.get("issue/BUG-1?fields=attachment").at("/fields/attachment/0/filename"))
                .isEqualTo("résumé.md");
        assertThat(client.get("attachment/meta").at("/uploadLimit")).isEqualTo("6000");
    }

    @Test
    void shouldServePastedTextAsAdfOrAsAStringByVersion() {
        Issue pasted = jira.person().add("Pasted", "first\n\nmarker: m-1");

        assertThat(pasted.descriptionText()).isEqualTo("first\n\nmarker: m-1");
        assertThat(client.get("issue/BUG-1").at("/fields/description/content/2/content/0/text"))
                .isEqualTo("marker: m-1");
        assertThat(client.get("/rest/api/2/issue/BUG-1").at("/fields/description"))
                .isEqualTo(pasted.descriptionText());
        assertThat(client.create("one", "'description':'a string'").at("/errors/description"))
                .contains("Atlassian Document");
    }
}
