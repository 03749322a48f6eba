package dev.bugline.jira.worker;

import com.google.common.collect.Streams;
import dev.bugline.events.IssueRef;
import dev.bugline.jira.client.IssueWrites;
import dev.bugline.jira.client.Jira;
import dev.bugline.jira.domain.BulkOutcome;
import dev.bugline.jira.mirror.IssueTable;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/**
 * Learns which new issue has which marker, since a bulk reply need not keep the order of its request. What it reads goes
 * into the table, where the tickets are then found and which saves the mirror from fetching them.
 */
final class ReadBack {
    private static final Duration RETRY_PAUSE = Duration.ofSeconds(1);

    /** What is still unmatched of one create: as many issues as problems, both in the reply's order. */
    private record Batch(List<String> problemIds, List<IssueRef> issues, Instant createdAt, Instant dueAt) {}

    private final IssueTable table;
    private final Jobs jobs;
    private final Link link;
    private final List<Batch> batches = new ArrayList<>();
    private int running;

    ReadBack(IssueTable table, Jobs jobs, Link link) {
        this.table = table;
        this.jobs = jobs;
        this.link = link;
    }

    void add(Jira jira, BulkOutcome outcome, Instant now) {
        List<IssueRef> issues = outcome.issues().stream()
                .map(issue -> jira.destination()
                        .issue(issue.path("id").asText(), issue.path("key").asText()))
                .toList();
        if (!issues.isEmpty()) {
            // A lone issue is known at once, and is read only for the mirror.
            table.created(
                    jira.destination(),
                    issues,
                    issues.size() == 1 ? outcome.made().get(0) : null);
            batches.add(new Batch(outcome.made(), issues, now, now));
        }
    }

    boolean pending() {
        return running > 0 || !batches.isEmpty();
    }

    /** A call that could serve more creates waits for them, for as long as the patience. */
    void advance(Round round, Jira jira, Duration patience) {
        Instant now = round.now();
        List<Batch> taken = new ArrayList<>();
        int size = 0;
        for (Batch batch : batches) {
            if (!batch.dueAt().isAfter(now)
                    && size + batch.issues().size() <= jira.search().readBackSize()) {
                taken.add(batch);
                size += batch.issues().size();
            }
        }
        boolean full = size + IssueWrites.LARGEST_BATCH > jira.search().readBackSize();
        if (taken.isEmpty() || (!full && taken.get(0).dueAt().plus(patience).isAfter(now))) {
            return;
        }
        batches.removeIf(taken::contains);
        running++;
        jobs.run(
                () -> read(jira, taken),
                (later, unmatched) -> {
                    running--;
                    batches.addAll(0, unmatched);
                },
                (later, failure) -> {
                    running--;
                    batches.addAll(0, taken);
                    link.down(failure.reason());
                });
    }

    private List<Batch> read(Jira jira, List<Batch> taken) {
        Instant began = Instant.now();
        List<String> ids = taken.stream().flatMap(batch -> ids(batch).stream()).toList();
        table.store(jira.reader(), jira.search().fetchOwn(ids));
        List<Batch> unmatched = new ArrayList<>();
        for (Batch batch : taken) {
            Batch rest = rest(batch);
            if (rest.issues().isEmpty()) {
                continue;
            }
            if (began.isAfter(batch.createdAt().plus(jira.timing().settle()))) {
                lastResort(jira, rest);
            } else {
                unmatched.add(rest);
            }
        }
        return unmatched;
    }

    /** The issues exist, so they must never be sent again: where they cannot be read, the reply's order is trusted. */
    private void lastResort(Jira jira, Batch batch) {
        jira.api().authenticated(() -> table.store(jira.reader(), jira.search().read(ids(batch))));
        Batch rest = rest(batch);
        Streams.forEachPair(
                rest.issues().stream(),
                rest.problemIds().stream(),
                (issue, problemId) -> table.created(jira.destination(), List.of(issue), problemId));
    }

    private Batch rest(Batch batch) {
        return new Batch(
                batch.problemIds().stream()
                        .filter(id -> table.ticketOf(id).isEmpty())
                        .toList(),
                batch.issues().stream()
                        .filter(issue -> !table.isMarked(issue.getId()))
                        .toList(),
                batch.createdAt(),
                Instant.now().plus(RETRY_PAUSE));
    }

    private static List<String> ids(Batch batch) {
        return batch.issues().stream().map(IssueRef::getId).toList();
    }
}
