package dev.bugline.audit.domain;

import java.util.List;
import java.util.Map;

/**
 * How things stand.
 *
 * @param outcomes each report once, however often it was submitted
 * @param doubles the keys of tickets that share one marker
 */
public record Census(
        Map<Status, Long> outcomes,
        long draftsToRelease,
        long rejectedByJira,
        long deadLetters,
        List<String> doubles) {}
