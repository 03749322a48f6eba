package dev.bugline.jira.domain;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.bugline.events.Standing;
import dev.bugline.jira.domain.JiraFailure.Effect;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The pure rules, on a clock of the test's own. */
class DecisionsTest {
    private static final Instant START = Instant.parse("2026-11-01T08:30:00Z");

    @ParameterizedTest
    @CsvSource({
        "429,,,THROTTLED",
        "409,,,THROTTLED",
        "504,,,UNKNOWN",
        "408,,,UNKNOWN",
        "302,,,UNUSABLE",
        "400,,,REJECTED",
        "401,,,DENIED",
        "401,x-aaccountid,me,REJECTED",
        "400,x-ausername,anonymous,DENIED",
        "200,x-seraph-loginreason,AUTHENTICATED_FAILED,DENIED"
    })
    void shouldTellWhatAReplyMeans(int status, String header, String value, Effect effect) {
        assertThat(reply(status, header == null ? Map.of() : Map.of(header, value))
                        .failure()
                        .effect())
                .isEqualTo(effect);
    }

    @Test
    void shouldReadEachFormOfRetryAfter() {
        assertThat(reply(429, Map.of("retry-after", "7")).retryAfter(START)).contains(Duration.ofSeconds(7));
        assertThat(reply(429, Map.of("retry-after", "0")).retryAfter(START)).isEmpty();
        assertThat(reply(429, Map.of("x-ratelimit-reset", "2026-11-01T08:31Z")).retryAfter(START))
                .contains(Duration.ofMinutes(1));
        assertThat(reply(
                                503,
                                Map.of(
                                        "retry-after",
                                        "Sun, 01 Nov 2026 09:00:30 GMT",
                                        "date",
                                        "Sun, 01 Nov 2026 09:00:00 GMT"))
                        .retryAfter(START))
                .as("on the site's clock")
                .contains(Duration.ofSeconds(30));
    }

    @Test
    void shouldHalveTheWindowOnceForCallsRefusedTogetherAndRegainIt() {
        Throttle limited = Throttle.open(8)
                .afterLimit(START, Optional.of(Duration.ofSeconds(2)))
                .afterLimit(START.plusMillis(5), Optional.of(Duration.ofSeconds(3)));

        assertThat(limited.room(START.plusSeconds(3), 0)).isZero();
        assertThat(limited.room(START.plusSeconds(4), 1)).isEqualTo(3);
        assertThat(Stream.iterate(limited, Throttle::afterSuccess)
                        .skip(40)
                        .findFirst()
                        .orElseThrow()
                        .window())
                .isEqualTo(8);
    }

    @Test
    void shouldBackOffFurtherEachTimeWhenJiraNamesNoWait() {
        Throttle once = Throttle.open(8).afterLimit(START, Optional.empty());
        Throttle twice = once.afterLimit(once.notBefore(), Optional.empty());

        assertThat(Duration.between(once.notBefore(), twice.notBefore()))
                .isEqualTo(Duration.between(START, once.notBefore()).multipliedBy(2));
    }

    @Test
    void shouldSendLoneTicketsAtOnceAndWaitForAStream() {
        Inflow trickle = Inflow.NONE;
        for (int step = 0; step < 100; step++) {
            Instant now = START.plusMillis(300L * step);
            trickle = trickle.after(1, now);
            assertThat(trickle.sendsPartial(now, now)).isTrue();
        }
        Inflow stream = Inflow.NONE.after(70, START);
        assertThat(stream.sendsPartial(START, START.plusMillis(300))).isFalse();
        assertThat(stream.sendsPartial(START, START.plusSeconds(1))).isTrue();
    }

    @Test
    void shouldWaitLongerForAStreamThatHasLasted() {
        Inflow stream = Inflow.NONE;
        for (int second = 0; second <= 60; second += 2) {
            stream = stream.after(25, START.plusSeconds(second));
        }

        assertThat(stream.sendsPartial(START.plusSeconds(58), START.plusSeconds(64)))
                .isFalse();
        assertThat(stream.sendsPartial(START.plusSeconds(58), START.plusSeconds(67)))
                .isTrue();
    }

    /** A thousand occurrences of one problem, so under ten calls each keeps a hundred problems under a thousand. */
    @ParameterizedTest
    @ValueSource(ints = {10, 100, 200})
    void shouldSendAStormInUnderTenCalls(int millisApart) {
        Pacing pacing = Pacing.NEW;
        int calls = 0;
        for (int millis = 0; millis < 1_000 * millisApart + 5_000; millis += 10) {
            Instant now = START.plusMillis(millis);
            pacing = pacing.seeing(Math.min(1_000, 1 + millis / millisApart), now);
            if (pacing.waitingSince() != null && pacing.due(now)) {
                pacing = pacing.sent();
                calls++;
            }
        }
        assertThat(calls).isBetween(1, 9);
        assertThat(pacing.waitingSince()).as("the last count is sent").isNull();

        Instant later = START.plusSeconds(3_600);
        assertThat(pacing.seeing(1_001, later).due(later.plusMillis(500)))
                .as("a lone repeat")
                .isTrue();
    }

    @Test
    void shouldNotTakeAStallOfThisMachineForJirasSilence() {
        Silence stalled = Silence.NONE.at(START, 0, true).at(START.plusSeconds(30), 0, true);
        assertThat(stalled.exceeds(Duration.ofSeconds(3))).isFalse();

        Silence silent = Stream.iterate(stalled, last -> last.at(last.lookedAt().plusMillis(100), 0, true))
                .skip(30)
                .findFirst()
                .orElseThrow();
        assertThat(silent.exceeds(Duration.ofSeconds(3))).isTrue();
        assertThat(silent.at(silent.lookedAt(), 1, true).length()).isZero();
    }

    @Test
    void shouldAskForTheEarlierReadingOfAnHourThatComesTwice() {
        assertThat(Jql.changedSince("DO", START, ZoneId.of("America/Los_Angeles")))
                .isEqualTo("project = \"DO\" AND updated >= \"2026-11-01 00:30\"");
    }

    @Test
    void shouldTrustABulkReplyOnlyIfItAccountsForEveryTicket() {
        JsonNode made = Json.object("id", "1", "key", "BUG-1");
        JsonNode error = Json.object(
                "failedElementNumber",
                0,
                "elementErrors",
                Json.object("errorMessages", List.of("No."), "errors", Json.object("labels", "Bad.")));

        assertThat(BulkOutcome.of(List.of("a", "b"), Json.object("issues", List.of(made), "errors", List.of(error))))
                .contains(new BulkOutcome(List.of("b"), List.of(made), Map.of("a", "No. labels: Bad.")));
        assertThat(BulkOutcome.of(List.of("a", "b"), Json.object("issues", List.of(made))))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "https://Shop.atlassian.net/jira/software/projects/BUG/boards/1, https://shop.atlassian.net",
        "https://jira.example.com:443/, https://jira.example.com",
        "https://example.com:8443/jira/browse/BUG-1?focus=2, https://example.com:8443/jira"
    })
    void shouldFindTheSiteInAPastedAddress(URI pasted, String site) {
        assertThat(Destination.site(pasted)).isEqualTo(site);
    }

    @ParameterizedTest
    @CsvSource({
        "https://shop.atlassian.net, false, true", "http://jira.example.com, true, false",
                "http://localhost:8080, false, false",
        "https://127.0.0.1, false, false", "http://[::1]:80, false, false", "http://127.0.0.1.example.com, true, false"
    })
    void shouldKnowWhereCredentialsAreExposedAndWhichSitesMayBeAtlassians(URI url, boolean exposed, boolean hosted) {
        assertThat(Addresses.exposesCredentials(url)).isEqualTo(exposed);
        assertThat(Addresses.mayBeAtlassians(url)).isEqualTo(hosted);
    }

    @ParameterizedTest
    @CsvSource({
        "Done, FIXED",
        "Fixed, FIXED",
        "Won’t Do, DECLINED",
        "Not a Bug, DECLINED",
        "Duplicate, DUPLICATE",
        "Erledigt, FIXED",
        "doppelt, DUPLICATE"
    })
    void shouldTellWhatAResolutionMeans(String name, Standing standing) {
        assertThat(new Vocabulary(Map.of("Doppelt", Standing.DUPLICATE), "Duplicate", "Relates").closedAs(name))
                .isEqualTo(standing);
    }

    private static Reply reply(int status, Map<String, String> headers) {
        return new Reply(status, headers, MissingNode.getInstance());
    }
}
