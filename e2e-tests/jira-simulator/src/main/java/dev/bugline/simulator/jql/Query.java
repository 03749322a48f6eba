package dev.bugline.simulator.jql;

import java.util.List;

/** A parsed query. Field names are in lower case, with aliases resolved. */
public record Query(Condition condition, List<SortKey> order) {
    /** One field of ORDER BY. */
    public record SortKey(String field, boolean descending) {}
}
