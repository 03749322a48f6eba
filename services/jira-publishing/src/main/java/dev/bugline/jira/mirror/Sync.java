package dev.bugline.jira.mirror;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import dev.bugline.events.IssueRef;
import dev.bugline.jira.client.IssueSearch;
import dev.bugline.jira.client.Jira;
import dev.bugline.jira.domain.IssueReader;
import dev.bugline.jira.domain.Jql;
import dev.bugline.jira.mirror.IssueTable.Note;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.LongStream;

/** Brings the table up to date with Jira. Search finds what changed; reading keys finds what search does not show yet. */
public final class Sync {
    /** How much of Jira a sync looks at. */
    public enum Depth {
        /** The keys that unknown creates may have taken. */
        KEYS(false, true, false),
        /** Those keys and the search for changes: together they can show that a marker is absent. */
        PROOF(true, true, false),
        /** Changes, moves and deletions. */
        ROUTINE(true, false, true),
        /** All of it. */
        FULL(true, true, true);

        private final boolean searches;
        private final boolean readsKeys;
        private final boolean sweeps;

        Depth(boolean searches, boolean readsKeys, boolean sweeps) {
            this.searches = searches;
            this.readsKeys = readsKeys;
            this.sweeps = sweeps;
        }

        public boolean readsKeys() {
            return readsKeys;
        }

        public boolean proves() {
            return searches && readsKeys;
        }
    }

    /** Equal counts can hide one issue that left and one that the search missed. */
    private static final Duration LISTING_INTERVAL = Duration.ofDays(1);

    private final Jira jira;
    private final IssueTable table;
    private final IssueSearch search;
    private final String project;

    public Sync(Jira jira, IssueTable table) {
        this.jira = jira;
        this.table = table;
        this.search = jira.search();
        this.project = jira.destination().project();
    }

    /**
     * Keys above the floor are read directly, unless the table has them.
     *
     * @return how many pages the search for changes took
     */
    public int run(Depth depth, long floor) {
        Instant began = jira.wire().siteTime(Instant.now());
        Optional<Instant> searched = table.note(Note.SEARCHED);
        if (searched.isEmpty()) {
            // A first sync that is cut short resumes, and must then see what changed in the part that it has.
            table.note(Note.SEARCHED, began);
        }
        boolean first = table.note(Note.LISTED).isEmpty();
        boolean lists = depth.sweeps && listingIsDue(began);
        AtomicInteger pages = new AtomicInteger();
        jira.api().authenticated(() -> {
            if (depth.searches && searched.isPresent()) {
                fetchChanges(searched.get().minus(jira.timing().overlap()), pages);
            }
            if (depth.sweeps) {
                sweep(lists);
            }
            if (first) {
                fetchMovedAway();
            }
            if (depth.readsKeys) {
                readKeys(floor);
            }
        });
        if (depth.searches) {
            table.note(Note.SEARCHED, began);
        }
        if (lists) {
            table.note(Note.LISTED, began);
        }
        return pages.get();
    }

    /** Reads one issue of any project, and follows it from then on. */
    public Optional<IssueRef> read(String key) {
        List<JsonNode> issues = new ArrayList<>();
        jira.api().authenticated(() -> issues.addAll(search.read(List.of(key))));
        table.store(jira.reader(), issues);
        return issues.stream().findFirst().flatMap(issue -> table.withId(idOf(issue)));
    }

    private boolean listingIsDue(Instant now) {
        return table.note(Note.LISTED)
                .map(listed -> listed.plus(LISTING_INTERVAL).isBefore(now))
                .orElse(true);
    }

    private void fetchChanges(Instant since, AtomicInteger pages) {
        Set<String> changed = new LinkedHashSet<>();
        search.list(Jql.changedSince(project, since, jira.zone()), "updated", page -> {
            pages.incrementAndGet();
            page.stream()
                    .filter(issue -> !table.isCurrent(idOf(issue), IssueReader.updatedAt(issue)))
                    .forEach(issue -> changed.add(idOf(issue)));
        });
        store(changed, search::fetch);
    }

    /** An issue that moves or is deleted just leaves the project's searches, which shows first in their count. */
    private void sweep(boolean alwaysList) {
        Set<String> unlisted = table.readIds(true);
        if (alwaysList || search.count(Jql.project(project)) != table.sizeOfProject()) {
            Set<String> known = table.readIds(false);
            Set<String> listed = new LinkedHashSet<>();
            search.list(Jql.project(project), "id", page -> page.forEach(issue -> listed.add(idOf(issue))));
            store(Sets.difference(listed, known), search::fetch);
            unlisted.addAll(Sets.difference(known, listed));
        }
        Set<String> unfetched = Sets.difference(unlisted, store(unlisted, search::fetch));
        Set<String> gone = Sets.difference(unfetched, store(unfetched, search::read));
        if (!gone.isEmpty()) {
            // Losing the token or the right to browse would make every issue look deleted.
            jira.api().myself();
            jira.setup().checkAccess();
            table.remove(gone);
        }
    }

    /** A ticket that moved before the table was made can be found only under the key that it left. */
    private void fetchMovedAway() {
        store(unknownKeys(0, table.highestNumber() - search.keyGap()), search::fetch);
    }

    /** The index may show a later key before an earlier one, so the last keys below the highest are read too. */
    private void readKeys(long floor) {
        long highest = table.highestNumber();
        long from = Math.max(0, Math.min(floor, highest - search.keyGap()));
        while (from < highest + search.keyGap()) {
            long to = highest + search.keyGap();
            boolean found = !store(unknownKeys(from, to), search::read).isEmpty();
            from = to;
            highest = found ? Math.max(table.highestNumber(), highest + 1) : highest;
        }
    }

    private List<String> unknownKeys(long above, long upTo) {
        Set<Long> known = table.numbersAbove(above);
        return LongStream.rangeClosed(above + 1, upTo)
                .filter(number -> !known.contains(number))
                .mapToObj(jira.destination()::key)
                .toList();
    }

    /** Returns the ids of the issues that were there. */
    private Set<String> store(Collection<String> idsOrKeys, Function<List<String>, List<JsonNode>> source) {
        Set<String> found = new HashSet<>();
        for (List<String> some : Iterables.partition(idsOrKeys, IssueSearch.MOST_FETCHED)) {
            List<JsonNode> issues = source.apply(some);
            table.store(jira.reader(), issues);
            issues.forEach(issue -> found.add(idOf(issue)));
        }
        return found;
    }

    private static String idOf(JsonNode issue) {
        return issue.path("id").asText();
    }
}
