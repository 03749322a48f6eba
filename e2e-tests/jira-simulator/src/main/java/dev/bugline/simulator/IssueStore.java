package dev.bugline.simulator;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.google.common.primitives.Longs;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** The issues as they truly are. Writes take turns; reads take no lock, as a published issue never changes. */
final class IssueStore {
    private final SiteClock clock;
    private final Faults faults;
    private final SearchIndex index;
    private final Map<Long, Issue> byId = new ConcurrentHashMap<>();
    private final Map<String, Long> idByAnyKey = new ConcurrentHashMap<>();
    private final Map<Long, Long> issueIdByCommentId = new ConcurrentHashMap<>();
    private final Map<String, Integer> lastNumbers = new HashMap<>();
    private final AtomicLong lastPartId = new AtomicLong(20_000);
    private long lastIssueId = 10_000;

    IssueStore(SiteClock clock, Faults faults, SearchIndex index) {
        this.clock = clock;
        this.faults = faults;
        this.index = index;
    }

    Optional<Issue> find(String idOrKey) {
        Long id = idByAnyKey.getOrDefault(idOrKey.toUpperCase(Locale.ROOT), Longs.tryParse(idOrKey));
        return id == null ? Optional.empty() : Optional.ofNullable(byId.get(id));
    }

    Issue get(String idOrKey) {
        return find(idOrKey).orElseThrow(() -> new IllegalArgumentException("There is no issue " + idOrKey));
    }

    Optional<Issue> holderOfComment(String commentId) {
        return Optional.ofNullable(Longs.tryParse(commentId))
                .map(issueIdByCommentId::get)
                .map(byId::get);
    }

    List<Issue> all() {
        return byId.values().stream()
                .sorted(Comparator.comparingLong(Issue::id))
                .toList();
    }

    int count() {
        return byId.size();
    }

    /** An id for a comment, a link or an attachment. */
    long nextPartId() {
        return lastPartId.incrementAndGet();
    }

    synchronized Issue create(Project project, Map<String, JsonNode> fields, Map<String, JsonNode> properties) {
        Issue issue = new Issue(++lastIssueId, nextKey(project), clock.instant());
        issue.set(fields);
        issue.enter(project.status(Status.OPEN), NullNode.instance, issue.created);
        issue.properties = Map.copyOf(properties);
        return publish(issue);
    }

    /** Applies a change to a copy and publishes it; if the change throws, nothing happens. */
    synchronized Issue change(Issue issue, Consumer<Issue> change) {
        Issue copy = Optional.ofNullable(byId.get(issue.id()))
                .orElseThrow(Refusal::noSuchIssue)
                .copy();
        copy.updated = clock.instant();
        change.accept(copy);
        return publish(copy);
    }

    /** As {@link #change}, but leaves {@code updated} alone, as setting a property does. */
    synchronized void changeQuietly(Issue issue, Consumer<Issue> change) {
        Instant updated = byId.getOrDefault(issue.id(), issue).updated;
        change(issue, change.andThen(copy -> copy.updated = updated));
    }

    Comment comment(Issue issue, String author, JsonNode body, Map<String, JsonNode> properties) {
        return change(issue, copy -> addComment(copy, author, body, properties)).lastComment();
    }

    /** Adds a comment within a {@link #change}. */
    void addComment(Issue copy, String author, JsonNode body, Map<String, JsonNode> properties) {
        Comment comment = new Comment(nextPartId(), author, body, Map.copyOf(properties), copy.updated, copy.updated);
        copy.comments = Issue.plus(copy.comments, comment);
        issueIdByCommentId.put(comment.id(), copy.id());
    }

    /** Links two issues, unless they have that link already. */
    synchronized void link(String type, String fromKey, String toKey, int limit) {
        Issue from = get(fromKey);
        Issue to = get(toKey);
        if (from.links.stream()
                .anyMatch(link -> link.type().equals(type) && link.to().equals(to.key))) {
            return;
        }
        if (Math.max(from.links.size(), to.links.size()) >= limit) {
            throw Refusal.of(413, "The issue has reached its limit of " + limit + " links.");
        }
        Link link = new Link(nextPartId(), type, from.key, to.key);
        List.of(from, to).forEach(end -> change(end, copy -> copy.links = Issue.plus(copy.links, link)));
    }

    synchronized Issue move(String key, Project project) {
        Issue issue = get(key);
        String newKey = nextKey(project);
        Consumer<Issue> relink = copy -> copy.links = copy.links.stream()
                .map(link -> link.renaming(issue.key, newKey))
                .toList();
        Issue moved = change(issue, relink.andThen(copy -> {
            copy.key = newKey;
            copy.set(Map.of("project", project.reference));
        }));
        issue.links.forEach(link -> changeQuietly(get(link.otherThan(issue.key)), relink));
        return moved;
    }

    synchronized void delete(String key) {
        Issue issue = get(key);
        for (Link link : issue.links) {
            change(
                    get(link.otherThan(issue.key)),
                    copy -> copy.links = copy.links.stream()
                            .filter(other -> other.id() != link.id())
                            .toList());
        }
        byId.remove(issue.id());
        index.enqueue(issue.id(), null);
    }

    synchronized void skipKeys(Project project, int count) {
        lastNumbers.merge(project.key(), count, Integer::sum);
    }

    private String nextKey(Project project) {
        return project.key() + "-" + lastNumbers.merge(project.key(), 1 + faults.keysToSkip(), Integer::sum);
    }

    private Issue publish(Issue issue) {
        byId.put(issue.id(), issue);
        idByAnyKey.put(issue.key.toUpperCase(Locale.ROOT), issue.id());
        index.enqueue(issue.id(), issue);
        return issue;
    }
}
