package dev.bugline.jira.domain;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Comparators;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * When to send a comment that keeps being revised. A lone revision goes almost at once; the longer a storm lasts, the
 * more of its revisions share one call.
 *
 * @param heat how often it was sent during this storm
 * @param waitingSince when the oldest revision that was not sent came; null when there is none
 */
public record Pacing(
        int revision, Instant changedAt, int heat, @Nullable Instant waitingSince) {
    public static final Pacing NEW = new Pacing(0, Instant.EPOCH, 0, null);

    private static final Duration COOLING = Duration.ofSeconds(10);
    private static final Duration FIRST_LULL = Duration.ofMillis(300);
    private static final Duration LONGEST_LULL = Duration.ofSeconds(4);
    private static final Duration FIRST_HOLD = Duration.ofSeconds(5);
    private static final int HOTTEST = 5;

    public Pacing seeing(int latest, Instant now) {
        if (latest == revision) {
            return this;
        }
        boolean cooled = changedAt.plus(COOLING).isBefore(now);
        return new Pacing(latest, now, cooled ? 0 : heat, requireNonNullElse(waitingSince, now));
    }

    public boolean due(Instant now) {
        Duration lull = Comparators.min(FIRST_LULL.multipliedBy(1 + 2L * heat * heat), LONGEST_LULL);
        return waitingSince == null
                || !now.isBefore(changedAt.plus(lull))
                || !now.isBefore(waitingSince.plus(FIRST_HOLD.multipliedBy(1L << heat)));
    }

    public Pacing sent() {
        return waitingSince == null ? this : new Pacing(revision, changedAt, Math.min(HOTTEST, heat + 1), null);
    }
}
