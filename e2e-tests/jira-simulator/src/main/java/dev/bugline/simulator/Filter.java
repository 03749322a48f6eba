package dev.bugline.simulator;

import com.google.common.collect.Lists;
import com.google.common.collect.Range;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * A compiled JQL condition, with hints that spare the index a scan of all issues.
 *
 * @param bounds ranges within which every match lies
 */
record Filter(Predicate<Issue> test, Lookup lookup, Map<Axis, Range<Long>> bounds) {
    static Filter of(Predicate<Issue> test) {
        return new Filter(test, Lookup.NONE, Map.of());
    }

    static Filter all(List<Filter> parts) {
        Map<Axis, Range<Long>> bounds = new EnumMap<>(Axis.class);
        parts.forEach(part -> part.bounds.forEach((axis, range) ->
                bounds.merge(axis, range, (one, other) -> one.isConnected(other) ? one.intersection(other) : one)));
        return new Filter(
                parts.stream().map(Filter::test).reduce(issue -> true, Predicate::and),
                Lookup.all(Lists.transform(parts, Filter::lookup)),
                bounds);
    }

    static Filter any(List<Filter> parts) {
        Map<Axis, Range<Long>> bounds = new EnumMap<>(Axis.class);
        for (Axis axis : Axis.values()) {
            parts.stream()
                    .map(part -> part.bounds.getOrDefault(axis, Range.all()))
                    .reduce(Range::span)
                    .filter(range -> !range.equals(Range.all()))
                    .ifPresent(range -> bounds.put(axis, range));
        }
        return new Filter(
                issue -> parts.stream().anyMatch(part -> part.test.test(issue)),
                Lookup.any(Lists.transform(parts, Filter::lookup)),
                bounds);
    }
}
