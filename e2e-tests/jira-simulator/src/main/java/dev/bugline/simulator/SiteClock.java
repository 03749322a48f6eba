package dev.bugline.simulator;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;

/** The machine's time, plus whatever a test has skipped. */
final class SiteClock {
    /** Differs from the account's zone, so that a client which confuses the two is caught. */
    static final ZoneId ZONE = ZoneId.of("Europe/Berlin");

    private static final DateTimeFormatter TIMESTAMP = DateTimeFormatter.ofPattern(
                    "yyyy-MM-dd'T'HH:mm:ss.SSSZ", Locale.ROOT)
            .withZone(ZONE);

    private final AtomicLong skippedMillis = new AtomicLong();

    Instant instant() {
        return Instant.ofEpochMilli(System.currentTimeMillis() + skippedMillis.get());
    }

    void advance(Duration amount) {
        skippedMillis.addAndGet(amount.toMillis());
    }

    static String format(Instant time) {
        return TIMESTAMP.format(time);
    }
}
