package dev.bugline.jira.domain;

import com.google.common.collect.Comparators;
import dev.bugline.events.FilingStarted;
import dev.bugline.jira.domain.JiraFailure.Effect;
import java.time.Duration;
import java.time.Instant;

/**
 * The times that follow from the settle time. It is counted from the last moment at which a call can have reached Jira,
 * so neither a long deadline nor a long timeout makes sending again less safe.
 */
public record Timing(Duration settle) {
    /** The call that follows an intent is never sent after this. */
    public Instant deadline(Instant intent) {
        return intent.plus(within(settle.dividedBy(2), 2, 10));
    }

    public Duration callTimeout() {
        return within(settle.multipliedBy(3), 15, 60);
    }

    /** For an attempt whose end nobody saw: a look that begins after this time and finds nothing is final. */
    public Instant settled(FilingStarted attempt) {
        return attempt.getDeadline().plus(settle);
    }

    /** As {@link #settled(FilingStarted)}, for a call that was seen to fail. */
    public Instant settled(JiraFailure failure, Instant endedAt) {
        return failure.is(Effect.UNKNOWN) ? endedAt.plus(settle) : endedAt;
    }

    /** How far before the last search the next one starts, to catch what the index showed late. */
    public Duration overlap() {
        return settle.plusMinutes(3);
    }

    /** The pause before another try at connecting. */
    public static Duration pauseAfter(int failures) {
        return Duration.ofMillis(Math.min(5_000, 500L * failures));
    }

    private static Duration within(Duration wanted, int leastSeconds, int mostSeconds) {
        return Comparators.min(
                Comparators.max(wanted, Duration.ofSeconds(leastSeconds)), Duration.ofSeconds(mostSeconds));
    }
}
