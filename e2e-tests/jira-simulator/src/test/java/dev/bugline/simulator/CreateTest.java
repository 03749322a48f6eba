package dev.bugline.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CreateTest extends SimulatorTestBase {
    @ParameterizedTest
    @EnumSource
    void shouldStoreWhatWasCreatedAndReadItBack(Edition edition) {
        play(edition);
        jira.project().components("api");

        Client.Answer created = client.create(
                "Crash",
                "'description':" + client.richText("It broke")
                        + ",'labels':['ui'],'components':[{'name':'api'}],'priority':{'id':'2'}");

        assertThat(created.status()).isEqualTo(201);
        Issue issue = jira.issue(created.at("/key"));
        assertThat(List.of(issue.key(), issue.type(), issue.priority(), issue.descriptionText()))
                .containsExactly("BUG-1", "Bug", "High", "It broke");
        assertThat(issue.components()).containsExactly("api");
        Client.Answer read = client.get("issue/" + issue.id() + "?fields=labels,created&properties=marker");
        assertThat(read.json().path("fields").fieldNames()).toIterable().containsExactlyInAnyOrder("labels", "created");
        assertThat(read.at("/fields/created")).matches(".*\\.\\d{3}\\+0[12]00");
        assertThat(read.at("/properties/marker/of")).isEqualTo("Crash");
        assertThat(client.get("issue/BUG-1").json().at("/fields/description")).isEqualTo(issue.field("description"));
        assertThat(client.search("project = BUG AND labels = ui").keys()).containsExactly("BUG-1");
        assertThat(jira.contract().violations()).isEmpty();
    }

    @Test
    void shouldReportBulkFailuresByPosition() {
        Client.Answer mixed = client.createAll(List.of("one", "", "three"));
        Client.Answer failed = client.createAll(List.of(""));

        assertThat(mixed.status()).isEqualTo(201);
        assertThat(mixed.keys()).containsExactly("BUG-1", "BUG-2");
        assertThat(mixed.each("/errors", "/failedElementNumber")).containsExactly("1");
        assertThat(failed.status()).isEqualTo(400);
        assertThat(failed.at("/errors/0/elementErrors/errors/summary")).contains("must specify");
    }

    @Test
    void shouldFetchInIdOrderAndSkipWhatIsMissing() {
        client.createAll(List.of("one", "two", "three"));
        jira.person().hide("BUG-2");

        Client.Answer fetched = client.post(
                "issue/bulkfetch", "{'issueIdsOrKeys':['BUG-3','BUG-9','BUG-2','BUG-1'],'properties':['marker']}");

        assertThat(fetched.each("/issues", "/properties/marker/of")).containsExactly("one", "three");
    }
}
