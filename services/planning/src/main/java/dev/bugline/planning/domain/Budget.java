package dev.bugline.planning.domain;

import java.time.Duration;
import java.time.Instant;

/** The tokens that one worker may spend in an hour, which begins with its first call. Safe for many threads. */
public final class Budget {
    private static final Duration PERIOD = Duration.ofHours(1);

    private final long limit;
    private Instant renewal = Instant.MIN;
    private long spent;
    private long reserved;

    public Budget(long limit) {
        this.limit = limit;
    }

    /** Sets aside the most that a call may cost, so that calls under way cannot overspend together. */
    public synchronized boolean reserve(long most, Instant now) {
        if (!now.isBefore(renewal)) {
            renewal = now.plus(PERIOD);
            spent = 0;
        }
        if (spent + reserved + most > limit) {
            return false;
        }
        reserved += most;
        return true;
    }

    public synchronized void settle(long most, long cost) {
        reserved -= most;
        spent += cost;
    }
}
