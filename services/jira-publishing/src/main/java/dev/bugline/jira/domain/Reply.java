package dev.bugline.jira.domain;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Doubles;
import dev.bugline.jira.domain.JiraFailure.Effect;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One answer from Jira, or from something in front of it.
 *
 * @param headers the first value of each, by its name in lower case
 * @param body a missing node when it is empty or not JSON
 */
public record Reply(int status, Map<String, String> headers, JsonNode body) {
    private static final int LONGEST_REASON = 1_000;

    public boolean successful() {
        return status / 100 == 2;
    }

    /** Whether Jira itself says that it knew the caller. A gateway may drop these headers. */
    public boolean identified() {
        return !anonymous() && (headers.containsKey("x-aaccountid") || headers.containsKey("x-ausername"));
    }

    /** With a bad token Jira serves many calls as if nobody had signed in, and only a header tells. */
    public boolean anonymous() {
        String login = header("x-seraph-loginreason");
        return login.contains("AUTHENTICATED_FAILED")
                || login.contains("AUTHENTICATION_DENIED")
                || header("x-ausername").equals("anonymous");
    }

    /** What went wrong, for a reply that is not successful or that is anonymous. */
    public JiraFailure failure() {
        if (status == 429 || status == 409) {
            return failure(Effect.THROTTLED, "Jira asked to wait (HTTP %d).".formatted(status));
        }
        if (status >= 500 || status == 408) {
            return failure(Effect.UNKNOWN, "Jira answered HTTP %d. %s".formatted(status, reasons(body)));
        }
        if (status / 100 == 3) {
            String target =
                    Splitter.onPattern("[?#;]").splitToList(header("location")).get(0);
            return failure(
                    Effect.UNUSABLE,
                    "Jira redirects to %s, and credentials never follow a redirect. Set BUGLINE_JIRA_URL to the site's own address."
                            .formatted(target));
        }
        // Jira also answers 401 for a missing permission, and its gateway for a missing scope.
        boolean known = identified() || reasons(body).toLowerCase(Locale.ROOT).contains("scope");
        if (anonymous() || (status == 401 && !known)) {
            return failure(
                    Effect.DENIED,
                    "Jira refuses the credentials: the token is wrong, expired or revoked. Renew BUGLINE_JIRA_TOKEN; on Cloud, also check BUGLINE_JIRA_USER.");
        }
        String reasons = reasons(body);
        return failure(Effect.REJECTED, reasons.isEmpty() ? "Jira answered HTTP " + status + "." : reasons);
    }

    /** How long the site asks to be left alone. */
    public Optional<Duration> retryAfter(Instant now) {
        String value = header("retry-after");
        Instant siteTime = date().orElse(now);
        return Optional.ofNullable(Doubles.tryParse(value))
                .map(seconds -> Duration.ofMillis((long) Math.ceil(seconds * 1000)))
                .or(() -> Texts.time(value, DateTimeFormatter.RFC_1123_DATE_TIME)
                        .or(() -> status == 429
                                ? Texts.time(header("x-ratelimit-reset"), DateTimeFormatter.ISO_OFFSET_DATE_TIME)
                                : Optional.empty())
                        .map(until -> Duration.between(siteTime, until)))
                .filter(wait -> wait.toMillis() > 0);
    }

    /** The site's own clock. */
    public Optional<Instant> date() {
        return Texts.time(header("date"), DateTimeFormatter.RFC_1123_DATE_TIME);
    }

    /** The messages of one of Jira's error objects, on one line. */
    public static String reasons(JsonNode errors) {
        Stream<String> general = Stream.concat(
                        errors.path("errorMessages").valueStream(),
                        Stream.of(errors.path("message"), errors.path("error_description")))
                .map(JsonNode::asText);
        Stream<String> byField = errors.path("errors")
                .propertyStream()
                .map(error -> error.getKey() + ": " + error.getValue().asText());
        String all =
                Stream.concat(general, byField).filter(text -> !text.isBlank()).collect(Collectors.joining(" "));
        return Ascii.truncate(CharMatcher.javaIsoControl().collapseFrom(all, ' '), LONGEST_REASON, "…");
    }

    private JiraFailure failure(Effect effect, String message) {
        return new JiraFailure(effect, message.strip(), status, body);
    }

    private String header(String name) {
        return headers.getOrDefault(name, "").strip();
    }
}
