package dev.bugline.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RateLimitTest extends SimulatorTestBase {
    private static final Duration HOUR = Duration.ofHours(1);

    @Test
    void shouldLimitOneEndpointAndRecordCallsThatDoNotWait() {
        jira.limits().calls(Endpoint.CREATE, 2, HOUR).inFlightAllowance(Duration.ZERO);
        client.create("one", "");
        client.create("two", "");

        Client.Answer limited = client.create("three", "");
        client.get("myself");
        client.create("impatient", "");

        assertThat(limited.header("RateLimit-Reason")).isEqualTo("jira-burst-based");
        assertThat(Long.parseLong(limited.header("Retry-After"))).isBetween(1_700L, 1_800L);
        assertThat(jira.calls().all()).extracting(Call::status).containsExactly(201, 201, 429, 200, 429);
        assertThat(jira.calls().early())
                .singleElement()
                .extracting(Call::body)
                .asString()
                .contains("impatient");
        assertThat(jira.issueCount()).isEqualTo(2);
    }

    @Test
    void shouldServeACallerWhoWaited() throws InterruptedException {
        jira.limits().callsPerSecond(1).inFlightAllowance(Duration.ZERO);
        Client.Answer limited = Stream.generate(() -> client.get("myself"))
                .limit(100)
                .filter(answer -> answer.status() == 429)
                .findFirst()
                .orElseThrow();

        Thread.sleep(1_000 * Long.parseLong(limited.header("Retry-After")));

        assertThat(client.get("myself").status()).isEqualTo(200);
        assertThat(jira.calls().early()).isEmpty();
    }

    @Test
    void shouldExcuseCallsInFlightAfterAScriptedRetryAfter() {
        jira.limits().inFlightAllowance(Duration.ofMinutes(1));
        jira.faults()
                .next(Endpoint.MYSELF, Fault.rateLimited(HOUR))
                .next(Endpoint.PRIORITIES, Fault.status(503).retryAfter(HOUR));
        client.get("myself");
        client.get("myself");
        jira.limits().inFlightAllowance(Duration.ZERO);
        client.get("priority");
        client.get("priority");

        assertThat(jira.calls().early()).extracting(Call::endpoint).containsExactly(Endpoint.PRIORITIES);
    }

    @Test
    void shouldLimitWritesToEachIssueApart() {
        client.createAll(List.of("one", "two"));
        jira.limits().writesPerIssue(1, HOUR);
        client.comment("BUG-1", "first");

        assertThat(client.put("issue/" + jira.issue("BUG-1").id(), "{}").header("RateLimit-Reason"))
                .isEqualTo("jira-per-issue-on-write");
        assertThat(client.comment("BUG-2", "first").status()).isEqualTo(201);
        assertThat(client.get("issue/BUG-1").status()).isEqualTo(200);
    }

    @Test
    void shouldChargeForEachTicketUnderACostLimit() {
        jira.limits().tickets(3, HOUR);

        assertThat(client.createAll(List.of("one", "two")).status()).isEqualTo(201);
        assertThat(client.createAll(List.of("three", "four")).header("RateLimit-Reason"))
                .isEqualTo("jira-cost-based");
        jira.limits().liftRates();
        assertThat(client.createAll(List.of("three", "four")).status()).isEqualTo(201);
    }

    @Test
    void shouldShareOneBucketAcrossDataCenter() {
        play(Edition.DATA_CENTER);
        jira.limits().siteCalls(1, HOUR);
        client.get("myself");

        assertThat(client.get("priority").header("X-RateLimit-Interval-Seconds"))
                .isEqualTo("3600");
    }
}
