package dev.bugline.audit.domain;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One event of a report's story.
 *
 * @param place where the event is on the log
 */
public record Moment(
        Instant at, String type, String worker, @Nullable String actor, String text, String place) {}
