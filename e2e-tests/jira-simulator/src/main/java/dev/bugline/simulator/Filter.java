package dev.bugline.simulator;

import com.google.common.collect.Range;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * A compiled JQL condition, with hints that spare the index a scan of all issues.
 *
 * @param terms index terms, of which every match has at least one; several such lists may be known
 * @param bounds ranges within which every match lies
 */
record Filter(Predicate<Issue> test, List<List<String>> terms, Map<Axis, Range<Long>> bounds) {
    static Filter of(Predicate<Issue> test) {
        return new Filter(test, List.of(), Map.of());
    }

    static Filter all(List<Filter> parts) {
        Map<Axis, Range<Long>> bounds = new EnumMap<>(Axis.class);
        parts.forEach(part -> part.bounds.forEach((axis, range) ->
                bounds.merge(axis, range, (one, other) -> one.isConnected(other) ? one.intersection(other) : one)));
        return new Filter(
                parts.stream().map(Filter::test).reduce(issue -> true, Predicate::and),
                parts.stream().flatMap(part -> part.terms.stream()).toList(),
                bounds);
    }

    static Filter any(List<Filter> parts) {
        boolean indexed = parts.stream().noneMatch(part -> part.terms.isEmpty());
        // Of one part's lists the longest term is taken, as the likeliest to be rare.
        List<List<String>> terms = !indexed
                ? List.of()
                : List.of(parts.stream()
                        .flatMap(part ->
                                Collections.max(
                                        part.terms,
                                        Comparator.comparingInt(
                                                list -> list.toString().length()))
                                        .stream())
                        .toList());
        Map<Axis, Range<Long>> bounds = new EnumMap<>(Axis.class);
        for (Axis axis : Axis.values()) {
            parts.stream()
                    .map(part -> part.bounds.getOrDefault(axis, Range.all()))
                    .reduce(Range::span)
                    .filter(range -> !range.equals(Range.all()))
                    .ifPresent(range -> bounds.put(axis, range));
        }
        return new Filter(issue -> parts.stream().anyMatch(part -> part.test.test(issue)), terms, bounds);
    }
}
