package dev.bugline.jira.domain;

import java.time.Duration;
import java.time.Instant;

/**
 * How fast tickets arrive, which decides whether a batch that is not full waits for more.
 *
 * @param recent the number of arrivals, fading with their age
 */
public record Inflow(double recent, Instant lastAt) {
    public static final Inflow NONE = new Inflow(0, Instant.EPOCH);

    private static final double FADING_MILLIS = 3_000;
    private static final int TRICKLE = 12;
    private static final int MILLIS_FOR_EACH = 40;
    private static final int LONGEST_LULL_MILLIS = 600;
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(4);

    public Inflow after(int arrivals, Instant now) {
        double kept = Math.exp(-Math.max(0, now.toEpochMilli() - lastAt.toEpochMilli()) / FADING_MILLIS);
        return arrivals <= 0 ? this : new Inflow(recent * kept + arrivals, now);
    }

    /** A trickle goes at once. A stream is waited for until it pauses, but not for long. */
    public boolean sendsPartial(Instant waitingSince, Instant now) {
        long lull = (long) Math.min(LONGEST_LULL_MILLIS, Math.max(0, recent - TRICKLE) * MILLIS_FOR_EACH);
        return !now.isBefore(lastAt.plusMillis(lull)) || !now.isBefore(waitingSince.plus(LONGEST_WAIT));
    }
}
