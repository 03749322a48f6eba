package dev.bugline.jira.domain;

import com.google.common.collect.Comparators;
import java.time.Duration;
import java.time.Instant;

/**
 * For how long calls have been waiting with no reply to any of them.
 *
 * @param answers how many replies had come at the last look
 */
public record Silence(long answers, Instant lookedAt, Duration length) {
    public static final Silence NONE = new Silence(0, Instant.EPOCH, Duration.ZERO);

    /** When looks are further apart, this machine has stalled and not Jira. */
    private static final Duration LONGEST_STEP = Duration.ofMillis(250);

    public Silence at(Instant now, long answersNow, boolean waiting) {
        Duration step = Comparators.min(Duration.between(lookedAt, now).abs(), LONGEST_STEP);
        return new Silence(answersNow, now, waiting && answersNow == answers ? length.plus(step) : Duration.ZERO);
    }

    /** One slow call proves nothing, so a quick one is made well before patience runs out. */
    public boolean callsForProbe(Duration patience) {
        return length.compareTo(patience.dividedBy(3)) >= 0;
    }

    public boolean exceeds(Duration patience) {
        return length.compareTo(patience) >= 0;
    }
}
