package dev.bugline.jira.domain;

import com.google.common.collect.Comparators;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/**
 * How many writes may be under way, and when the next call of any kind may go. The window halves at a rate limit and
 * grows by one for each window's worth of successes.
 *
 * @param streak how many waits in a row were asked for, with no success between
 */
public record Throttle(int most, double window, int streak, Instant notBefore) {
    private static final Duration FIRST_WAIT = Duration.ofMillis(500);
    private static final int MOST_DOUBLINGS = 7;

    public static Throttle open(int most) {
        return new Throttle(most, most, 0, Instant.EPOCH);
    }

    public Throttle afterSuccess() {
        return new Throttle(most, Math.min(most, window + 1 / window), 0, notBefore);
    }

    /** The calls that were in flight together count as one refusal. */
    public Throttle afterLimit(Instant now, Optional<Duration> retryAfter) {
        Instant until = now.plus(retryAfter.orElse(FIRST_WAIT.multipliedBy(1L << Math.min(streak, MOST_DOUBLINGS))));
        return closed(now) ? waitingUntil(until) : new Throttle(most, Math.max(1, window / 2), streak + 1, until);
    }

    public Throttle waitingUntil(Instant time) {
        return new Throttle(most, window, streak, Comparators.max(notBefore, time));
    }

    public boolean closed(Instant now) {
        return now.isBefore(notBefore);
    }

    /** How many more writes may start. */
    public int room(Instant now, int underWay) {
        return closed(now) ? 0 : Math.max(0, (int) window - underWay);
    }
}
