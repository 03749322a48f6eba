package dev.bugline.simulator;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.BoundType;
import com.google.common.collect.DiscreteDomain;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableSortedMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multiset;
import com.google.common.collect.Range;
import dev.bugline.simulator.jql.TextQuery;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The issues as search sees them: each write shows only once the lag has passed. The work of indexing is put off until
 * a search needs it.
 */
final class SearchIndex {
    /** Up to this many candidates are sorted whole; with more, a scan in order fills a page sooner. */
    private static final int FEW = 2_000;

    private static final String WORD = "word:";

    private record Write(long id, @Nullable Issue issue, Instant at, Duration lag) {}

    private record Position(long value, long id) implements Comparable<Position> {
        @Override
        public int compareTo(Position other) {
            return value != other.value ? Long.compare(value, other.value) : Long.compare(id, other.id);
        }
    }

    private final SiteClock clock;
    private final Faults faults;
    private final Queue<Write> waiting = new ConcurrentLinkedQueue<>();
    private final Map<Long, Issue> byId = new HashMap<>();
    private final Map<Axis, NavigableMap<Position, Issue>> sorted = new EnumMap<>(Axis.class);
    /** May name issues that have since lost the term; the filter weeds them out. */
    private final ListMultimap<String, Long> postings = ArrayListMultimap.create();

    private final Multiset<String> visiblePerProject = HashMultiset.create();
    /** A project's values along an axis, kept until the next write is indexed. */
    private final Map<String, ImmutableSortedMultiset<Long>> tallies = new HashMap<>();

    private boolean indexesWords;

    SearchIndex(SiteClock clock, Faults faults) {
        this.clock = clock;
        this.faults = faults;
    }

    static String idTerm(long id) {
        return "id:" + id;
    }

    static String labelTerm(String label) {
        return "label:" + label.toLowerCase(Locale.ROOT);
    }

    static String wordTerm(String word) {
        return WORD + word;
    }

    /** Notes an issue's new state, or null for its deletion. */
    void enqueue(long id, @Nullable Issue issue) {
        waiting.add(new Write(id, issue, clock.instant(), faults.searchLag));
    }

    /** The first matches after a given one, in order. The fresh issues stand in for their indexed versions. */
    synchronized List<Issue> find(Search search, @Nullable Issue after, int limit, List<Issue> fresh) {
        catchUp();
        Set<Long> freshIds = fresh.stream().map(Issue::id).collect(Collectors.toSet());
        Predicate<Issue> wanted =
                search.filter.test().and(issue -> after == null || search.order.compare(issue, after) > 0);
        Predicate<Issue> wantedFromIndex = wanted.and(issue -> !freshIds.contains(issue.id()));
        Optional<Collection<Issue>> few = fewCandidates(search.filter);
        Stream<Issue> indexed = few.isEmpty() && search.leadingAxis.isPresent()
                ? scanInOrder(search, search.leadingAxis.get(), after, limit, wantedFromIndex).stream()
                : few.orElseGet(() -> manyCandidates(search.filter)).stream().filter(wantedFromIndex);
        return Stream.concat(indexed, fresh.stream().distinct().filter(wanted))
                .sorted(search.order)
                .limit(limit)
                .toList();
    }

    synchronized long count(Search search) {
        catchUp();
        Optional<Collection<Issue>> few = fewCandidates(search.filter);
        if (few.isEmpty() && search.section.isPresent()) {
            return count(search.section.get());
        }
        return few.orElseGet(() -> manyCandidates(search.filter)).stream()
                .filter(search.filter.test())
                .count();
    }

    /** Data Center gives a total with every page, so counting by a scan would make paging quadratic. */
    private long count(Search.Section section) {
        if (section.range().equals(Range.all())) {
            return visiblePerProject.count(section.project());
        }
        Range<Long> closedOpen = section.range()
                .intersection(Range.closedOpen(Long.MIN_VALUE, Long.MAX_VALUE))
                .canonical(DiscreteDomain.longs());
        return tallies.computeIfAbsent(
                        section.project() + " " + section.axis(),
                        unused -> along(section.axis()).values().stream()
                                .filter(issue -> issue.project().equals(section.project()) && !issue.isHidden())
                                .map(section.axis()::of)
                                .collect(ImmutableSortedMultiset.toImmutableSortedMultiset(
                                        Comparator.<Long>naturalOrder())))
                .subMultiset(closedOpen.lowerEndpoint(), BoundType.CLOSED, closedOpen.upperEndpoint(), BoundType.OPEN)
                .size();
    }

    private List<Issue> scanInOrder(
            Search search, Axis axis, @Nullable Issue after, int limit, Predicate<Issue> wanted) {
        Range<Long> range = search.filter.bounds().getOrDefault(axis, Range.all());
        if (after != null) {
            Range<Long> rest = search.descending ? Range.atMost(axis.of(after)) : Range.atLeast(axis.of(after));
            if (!range.isConnected(rest)) {
                // A relative date has moved past the cursor since the last page.
                return List.of();
            }
            range = range.intersection(rest);
        }
        NavigableMap<Position, Issue> slice = slice(axis, range);
        List<Issue> found = new ArrayList<>();
        for (Issue issue : (search.descending ? slice.descendingMap() : slice).values()) {
            // Ties are read to their end, since later sort keys decide among them.
            if (found.size() >= limit && (found.isEmpty() || axis.of(issue) != axis.of(found.get(found.size() - 1)))) {
                break;
            }
            if (wanted.test(issue)) {
                found.add(issue);
            }
        }
        return found;
    }

    private Optional<Collection<Issue>> fewCandidates(Filter filter) {
        Optional<List<String>> rarest = filter.lookup().terms(this::frequency).filter(terms -> frequency(terms) <= FEW);
        if (rarest.isPresent()) {
            return Optional.of(rarest.get().stream()
                    .flatMap(term -> postings.get(term).stream())
                    .distinct()
                    .map(byId::get)
                    .filter(Objects::nonNull)
                    .toList());
        }
        // Order by one axis and a narrow range on another is the shape of a poll for recent changes.
        return filter.bounds().entrySet().stream()
                .filter(bound -> bound.getKey() != Axis.KEY || filter.bounds().size() == 1)
                .map(bound -> slice(bound.getKey(), bound.getValue()).values())
                .filter(slice -> Iterables.size(Iterables.limit(slice, FEW + 1)) <= FEW)
                .findFirst();
    }

    private Collection<Issue> manyCandidates(Filter filter) {
        return Stream.of(Axis.UPDATED, Axis.CREATED, Axis.ID, Axis.KEY)
                .filter(filter.bounds()::containsKey)
                .findFirst()
                .map(axis -> slice(axis, filter.bounds().getOrDefault(axis, Range.all()))
                        .values())
                .orElseGet(byId::values);
    }

    private int frequency(List<String> terms) {
        if (!indexesWords && terms.stream().anyMatch(term -> term.startsWith(WORD))) {
            indexesWords = true;
            byId.forEach((id, issue) -> words(issue).forEach(term -> postings.put(term, id)));
        }
        return terms.stream().mapToInt(term -> postings.get(term).size()).sum();
    }

    private NavigableMap<Position, Issue> slice(Axis axis, Range<Long> range) {
        return along(axis)
                .subMap(
                        new Position(range.hasLowerBound() ? range.lowerEndpoint() : Long.MIN_VALUE, Long.MIN_VALUE),
                        true,
                        new Position(range.hasUpperBound() ? range.upperEndpoint() : Long.MAX_VALUE, Long.MAX_VALUE),
                        true);
    }

    private NavigableMap<Position, Issue> along(Axis axis) {
        return sorted.computeIfAbsent(axis, unused -> new TreeMap<>());
    }

    private void catchUp() {
        Instant now = clock.instant();
        for (Write write = waiting.peek(); write != null; write = waiting.peek()) {
            if (write.at()
                    .plus(Collections.min(List.of(write.lag(), faults.searchLag)))
                    .isAfter(now)) {
                return;
            }
            apply(waiting.remove());
        }
    }

    private void apply(Write write) {
        tallies.clear();
        Long id = write.id();
        Issue issue = write.issue();
        Issue old = issue == null ? byId.remove(id) : byId.put(id, issue);
        if (old != null) {
            Arrays.stream(Axis.values()).forEach(axis -> along(axis).remove(new Position(axis.of(old), id)));
            visiblePerProject.remove(old.project(), old.isHidden() ? 0 : 1);
        }
        if (issue != null) {
            Arrays.stream(Axis.values()).forEach(axis -> along(axis).put(new Position(axis.of(issue), id), issue));
            visiblePerProject.add(issue.project(), issue.isHidden() ? 0 : 1);
            Set<String> known = old == null ? Set.of() : terms(old);
            terms(issue).stream().filter(term -> !known.contains(term)).forEach(term -> postings.put(term, id));
        }
    }

    private Set<String> terms(Issue issue) {
        Set<String> terms = indexesWords ? words(issue) : new HashSet<>();
        terms.add(idTerm(issue.id()));
        issue.labels().forEach(label -> terms.add(labelTerm(label)));
        return terms;
    }

    private static Set<String> words(Issue issue) {
        return TextQuery.words(issue.searchableText("text")).stream()
                .map(SearchIndex::wordTerm)
                .collect(Collectors.toCollection(HashSet::new));
    }
}
