package dev.bugline.simulator;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** How the index can find a filter's matches by their terms, without a scan. */
@FunctionalInterface
interface Lookup {
    Lookup NONE = frequency -> Optional.empty();

    /** The rarest terms of which every match has at least one, if any are known. */
    Optional<List<String>> terms(ToIntFunction<List<String>> frequency);

    static Lookup of(List<String> terms) {
        return frequency -> Optional.of(terms);
    }

    static Lookup all(List<Lookup> parts) {
        return frequency ->
                parts.stream().flatMap(part -> part.terms(frequency).stream()).min(Comparator.comparingInt(frequency));
    }

    static Lookup any(List<Lookup> parts) {
        return frequency -> {
            List<List<String>> known = parts.stream()
                    .flatMap(part -> part.terms(frequency).stream())
                    .toList();
            return known.size() < parts.size()
                    ? Optional.empty()
                    : Optional.of(known.stream().flatMap(List::stream).toList());
        };
    }
}
