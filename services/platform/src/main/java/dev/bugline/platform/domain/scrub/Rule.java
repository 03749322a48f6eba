package dev.bugline.platform.domain.scrub;

/**
 * Looks at the text around a trigger and marks what must go. To keep scrubbing linear, a rule reads only a bounded
 * stretch, or one that no later trigger makes it read again.
 */
interface Rule {
    void apply(Scan scan, int triggerStart);
}
