package dev.bugline.audit.domain;

/** How a submitted item ended. */
public enum Status {
    FILED,
    DRAFTED,
    MERGED,
    HELD,
    SKIPPED,
    REJECTED,
    PENDING
}
