package dev.bugline.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpRequest;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class LoginTest extends SimulatorTestBase {
    private Client throughGateway(String authorization) {
        String cloudId = client.get("/_edge/tenant_info").at("/cloudId");
        return new Client(jira, jira.gatewayUrl() + "/ex/jira/" + cloudId, authorization);
    }

    private Client.Answer requestToken(String secret) {
        return client.send(HttpRequest.newBuilder(jira.tokenUrl())
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString("grant_type=client_credentials&client_id="
                        + jira.account().clientId() + "&client_secret=" + secret)));
    }

    @Test
    void shouldTellTheEditionsApart() {
        assertThat(client.get("/rest/api/2/serverInfo").at("/deploymentType")).isEqualTo("Cloud");
        assertThat(client.get("serverInfo").status()).isEqualTo(200);
        assertThat(client.get("myself").at("/timeZone")).isEqualTo("America/Los_Angeles");
        assertThat(client.get("myself").header("X-AAccountId")).isNotEmpty();

        play(Edition.DATA_CENTER);

        assertThat(client.get("serverInfo").at("/deploymentType")).isEqualTo("Server");
        assertThat(client.get("/rest/api/3/myself").status()).isEqualTo(404);
        assertThat(client.get("project/search").status()).isEqualTo(404);
        assertThat(client.post("issue/bulkfetch", "{'issueIdsOrKeys':['BUG-1']}")
                        .status())
                .isEqualTo(404);
        assertThat(jira.environment()).doesNotContainKey("BUGLINE_JIRA_USER");
    }

    @Test
    void shouldServeAnExpiredCloudTokenAsAnonymous() {
        client.create("one", "");
        jira.account().expireToken();

        Client.Answer search = client.search("project = BUG");
        assertThat(search.status()).isEqualTo(200);
        assertThat(search.keys()).isEmpty();
        assertThat(search.header("X-Seraph-LoginReason")).isEqualTo("AUTHENTICATED_FAILED");
        assertThat(search.header("X-AAccountId")).isEmpty();
        assertThat(client.get("project/search").at("/total")).isEqualTo("0");
        assertThat(client.get("mypermissions?projectKey=BUG&permissions=CREATE_ISSUES")
                        .at("/permissions/CREATE_ISSUES/havePermission"))
                .isEqualTo("false");
        assertThat(client.post("issue/bulkfetch", "{'issueIdsOrKeys':['BUG-1']}")
                        .at("/issues/0/key"))
                .isEmpty();
        assertThat(client.get("issue/BUG-1").status()).isEqualTo(404);
        assertThat(client.create("two", "").status()).isEqualTo(400);
        assertThat(client.get("myself").status()).isEqualTo(401);

        jira.account().restoreToken();

        assertThat(client.search("project = BUG").keys()).containsExactly("BUG-1");
    }

    @Test
    void shouldDenyThatTheProjectExistsToAnAnonymousSearchOnDataCenter() {
        play(Edition.DATA_CENTER);

        Client.Answer search = new Client(jira, jira.url().toString(), "Bearer wrong").search("project = BUG");

        assertThat(search.status()).isEqualTo(400);
        assertThat(search.at("/errorMessages/0")).contains("does not exist for the field 'project'");
    }

    @Test
    void shouldAcceptAScopedTokenOnlyAtTheGateway() {
        String scoped = Account.basic(jira.account().user(), jira.account().scopedToken());

        assertThat(new Client(jira, jira.url().toString(), scoped).get("myself").status())
                .isEqualTo(401);
        assertThat(throughGateway(scoped).create("one", "").status()).isEqualTo(201);
        assertThat(new Client(jira, jira.gatewayUrl() + "/ex/jira/another", scoped)
                        .get("myself")
                        .status())
                .isEqualTo(404);
    }

    @Test
    void shouldIssueBearersThatWorkAtTheGatewayForAnHour() {
        Client.Answer token = requestToken(jira.account().clientSecret());
        String bearer = "Bearer " + token.at("/access_token");

        assertThat(requestToken("wrong").status()).isEqualTo(401);
        assertThat(token.at("/expires_in")).isEqualTo("3600");
        assertThat(throughGateway(bearer).get("myself").status()).isEqualTo(200);
        assertThat(new Client(jira, jira.url().toString(), bearer).get("myself").status())
                .isEqualTo(401);
        jira.advanceClock(Duration.ofHours(1));
        assertThat(throughGateway(bearer).search("project = BUG").status()).isEqualTo(401);
    }

    @Test
    void shouldIssueBearersToServiceAccountsOnDataCenter() {
        play(Edition.DATA_CENTER);
        String bearer = "Bearer " + requestToken(jira.account().clientSecret()).at("/access_token");

        assertThat(new Client(jira, jira.url().toString(), bearer).get("myself").status())
                .isEqualTo(200);
    }

    @Test
    void shouldReportAndEnforceADeniedPermission() {
        jira.project().deny(Permission.CREATE_ISSUES);

        Client.Answer permissions = client.get("mypermissions?projectKey=BUG&permissions=CREATE_ISSUES,ADD_COMMENTS");

        assertThat(permissions.each("/permissions", "/havePermission")).containsExactly("false", "true");
        assertThat(client.get("mypermissions").status()).isEqualTo(400);
        assertThat(client.create("one", "").status()).isEqualTo(400);
        assertThat(client.get("project/search?action=create").at("/total")).isEqualTo("0");
        jira.project().grant(Permission.CREATE_ISSUES);
        assertThat(client.create("one", "").status()).isEqualTo(201);
    }
}
