package dev.bugline.formatting.domain;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;

/** Times as tickets give them: in UTC, since readers and workers may be anywhere. */
final class Times {
    private Times() {}

    static String day(Instant time) {
        return LocalDate.ofInstant(time, ZoneOffset.UTC).toString();
    }

    /** Midnight is what a report that gave only a date becomes, so it is left out. */
    static String minute(Instant time) {
        LocalTime clock = LocalTime.ofInstant(time, ZoneOffset.UTC).truncatedTo(ChronoUnit.MINUTES);
        return clock.equals(LocalTime.MIDNIGHT) ? day(time) : day(time) + " " + clock + " UTC";
    }
}
