package dev.bugline.jira.domain;

import dev.bugline.events.Filing;
import dev.bugline.events.FilingStarted;
import java.util.Collection;
import java.util.stream.Stream;

/** Rules for creates that fail again and again. */
public final class Attempts {
    /** After this many failures in a row, with nothing filed in between, Jira counts as down for writing. */
    public static final int OUTAGE = 3;

    /** What fails this often by itself, while Jira takes other writes, is given up as rejected. */
    public static final int HOPELESS = 6;

    private Attempts() {}

    /** Every ticket that an open attempt has made has a key above this. */
    public static long lowestKey(Collection<Filing> filings) {
        return filings.stream()
                .flatMap(filing -> Stream.ofNullable(filing.getAttempt()))
                .mapToLong(FilingStarted::getHighestKey)
                .min()
                .orElse(Long.MAX_VALUE);
    }

    /** One ticket can make a whole call fail, so tickets that keep failing go in ever smaller batches. */
    public static int batchLimit(int failures, int largest) {
        return switch (failures) {
            case 0, 1, 2 -> largest;
            case 3 -> Math.max(1, largest / 7);
            default -> 1;
        };
    }
}
