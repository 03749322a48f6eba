package dev.bugline.jira.domain;

import com.google.common.primitives.Longs;
import java.time.Duration;
import java.time.Instant;

/**
 * How tickets arrive, which decides whether a call that is not full waits for more. A trickle never waits. A stream
 * waits for a small share of its own age, so a slow one still fills its calls and a quick one still ends quickly.
 *
 * @param recent the number of arrivals, fading with their age
 * @param streamBegan when the latest stream began
 * @param streamedAt when tickets last came at a stream's pace
 */
public record Inflow(double recent, Instant lastAt, Instant streamBegan, Instant streamedAt) {
    public static final Inflow NONE = new Inflow(0, Instant.EPOCH, Instant.EPOCH, Instant.EPOCH);

    private static final double FADING_MILLIS = 3_000;
    private static final int STREAM = 20;
    private static final Duration STREAM_ENDS = Duration.ofSeconds(10);

    public Inflow after(int arrivals, Instant now) {
        if (arrivals <= 0) {
            return this;
        }
        double kept = Math.exp(-Math.max(0, now.toEpochMilli() - lastAt.toEpochMilli()) / FADING_MILLIS);
        double pace = recent * kept + arrivals;
        return pace < STREAM
                ? new Inflow(pace, now, streamBegan, streamedAt)
                : new Inflow(pace, now, lastedUntil(now) ? streamBegan : now, now);
    }

    /** Whether more tickets are to be expected. */
    public boolean streaming(Instant now) {
        return now.isBefore(streamedAt.plus(shareOfAge(10, 600, 6_000)));
    }

    /** The longest that a call waits to fill while more is coming. */
    public Duration patience(Instant now) {
        return lastedUntil(now) ? shareOfAge(4, 4_000, 15_000) : Duration.ofSeconds(1);
    }

    public boolean sendsPartial(Instant waitingSince, Instant now) {
        return !streaming(now) || !now.isBefore(waitingSince.plus(patience(now)));
    }

    /** Whether a stream is under way, or has paused only briefly. */
    public boolean lastedUntil(Instant now) {
        return now.isBefore(streamedAt.plus(STREAM_ENDS));
    }

    private Duration shareOfAge(int divisor, long leastMillis, long mostMillis) {
        long age = Duration.between(streamBegan, streamedAt).toMillis();
        return Duration.ofMillis(Longs.constrainToRange(age / divisor, leastMillis, mostMillis));
    }
}
