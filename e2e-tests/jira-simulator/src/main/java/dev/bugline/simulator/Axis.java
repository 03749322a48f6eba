package dev.bugline.simulator;

import com.google.common.collect.Range;
import java.util.Optional;

/** A field by which issues have a numeric order, so that it can be compared, sorted on and scanned by range. */
enum Axis {
    ID,
    KEY,
    CREATED,
    UPDATED;

    static Optional<Axis> named(String field) {
        return Optional.ofNullable(
                switch (field) {
                    case "id" -> ID;
                    case "key" -> KEY;
                    case "created" -> CREATED;
                    case "updated" -> UPDATED;
                    default -> null;
                });
    }

    long of(Issue issue) {
        return switch (this) {
            case ID -> issue.id();
            case KEY -> issue.keyRank();
            case CREATED -> issue.created.toEpochMilli();
            case UPDATED -> issue.updated.toEpochMilli();
        };
    }

    /** Orders keys by project, then by number. */
    static long rank(String projectId, String key) {
        return (Long.parseLong(projectId) << Integer.SIZE) + Integer.parseInt(key.substring(key.lastIndexOf('-') + 1));
    }

    /** The ranks of all keys in the same project as this one. */
    static Range<Long> projectAround(long rank) {
        long first = (rank >> Integer.SIZE) << Integer.SIZE;
        return Range.closed(first, first + Integer.MAX_VALUE);
    }
}
