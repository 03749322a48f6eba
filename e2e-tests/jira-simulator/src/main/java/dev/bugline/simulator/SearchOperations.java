package dev.bugline.simulator;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.ImmutableSet;
import com.google.common.primitives.Ints;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;

/** Search, paged by token on Cloud and by offset on Data Center, and bulkfetch. */
final class SearchOperations {
    private static final ImmutableSet<String> CLOUD_MEMBERS = ImmutableSet.of(
            "jql", "nextPageToken", "maxResults", "fields", "expand", "properties", "fieldsByKeys", "reconcileIssues");
    private static final ImmutableSet<String> DATA_CENTER_MEMBERS =
            ImmutableSet.of("jql", "startAt", "maxResults", "fields", "expand", "validateQuery");
    private static final int DEFAULT_PAGE = 50;
    private static final int MOST_PROPERTIES = 5;
    private static final int MOST_RECONCILED = 50;
    private static final int MOST_FETCHED = 100;
    private static final Duration TOKEN_LIFETIME = Duration.ofDays(7);

    /** Where a Cloud page begins: after an issue, in the query's order. */
    private record Cursor(String jql, List<String> reconciled, Issue after, Instant issued, AtomicBoolean misbehaved) {}

    private final Site site;
    private final Cache<String, Cursor> cursors =
            CacheBuilder.newBuilder().maximumSize(100_000).build();

    SearchOperations(Site site) {
        this.site = site;
    }

    Reply search(Request request) {
        if (request.method.equals("POST")) {
            request.readBodyAsParameters(site.isCloud() ? CLOUD_MEMBERS : DATA_CENTER_MEMBERS);
        }
        return Reply.ok(site.isCloud() ? pageByToken(request) : pageByOffset(request));
    }

    Reply count(Request request) {
        request.readBodyAsParameters(Set.of("jql"));
        return Reply.ok(Json.object("count", site.index.count(new Search(site, request))));
    }

    Reply bulkFetch(Request request) {
        request.readBodyAsParameters(Set.of("issueIdsOrKeys", "fields", "properties", "expand", "fieldsByKeys"));
        List<String> wanted = limited(request, "issueIdsOrKeys", MOST_FETCHED);
        if (wanted.isEmpty()) {
            throw Refusal.of(400, "issueIdsOrKeys must not be empty.");
        }
        Map<Long, Issue> found = new TreeMap<>();
        wanted.forEach(idOrKey -> site.readIssue(request, idOrKey).ifPresent(issue -> found.put(issue.id(), issue)));
        return Reply.ok(Json.object("issues", write(request, found.values(), "*navigable"), "issueErrors", List.of()));
    }

    private ObjectNode pageByToken(Request request) {
        Search search = new Search(site, request);
        List<String> reconciled = limited(request, "reconcileIssues", MOST_RECONCILED);
        String token = request.parameter("nextPageToken");
        Cursor cursor = request.query().containsKey("nextPageToken") ? cursor(request, token, reconciled) : null;
        if (cursor != null
                && has(PagingOddity.EMPTY_PAGES)
                && cursor.misbehaved().compareAndSet(false, true)) {
            return Json.object(
                    "issues", List.of(), "isLast", false, "nextPageToken", issueToken(request, cursor.after(), true));
        }
        boolean idsOnly = Set.of("id", "key").containsAll(request.parameters("fields"));
        int size = Math.max(1, pageSize(request, idsOnly ? 5_000 : 100));
        List<Issue> fresh =
                reconciled.stream().flatMap(id -> site.issues.find(id).stream()).toList();
        List<Issue> found = site.index.find(search, cursor == null ? null : cursor.after(), size + 1, fresh);
        List<Issue> rows = found.subList(0, Math.min(size, found.size()));
        ObjectNode page = Json.object("issues", write(request, rows, "id"), "isLast", found.size() <= size);
        if (found.size() > size) {
            boolean repeat = cursor != null
                    && has(PagingOddity.REPEATED_TOKENS)
                    && cursor.misbehaved().compareAndSet(false, true);
            Issue after = rows.get(has(PagingOddity.SHIFTING_ROWS) && size > 1 ? size - 2 : size - 1);
            page.put("nextPageToken", repeat ? token : issueToken(request, after, false));
        }
        return page;
    }

    private Cursor cursor(Request request, String token, List<String> reconciled) {
        Cursor cursor = cursors.getIfPresent(token);
        if (cursor == null
                || !cursor.jql().equals(request.parameter("jql"))
                || !cursor.reconciled().equals(reconciled)
                || cursor.issued().plus(TOKEN_LIFETIME).isBefore(site.clock.instant())) {
            throw Refusal.of(400, "The provided next page token is invalid or expired.");
        }
        return cursor;
    }

    private String issueToken(Request request, Issue after, boolean misbehaved) {
        String token = UUID.randomUUID().toString();
        cursors.put(
                token,
                new Cursor(
                        request.parameter("jql"),
                        request.parameters("reconcileIssues"),
                        after,
                        site.clock.instant(),
                        new AtomicBoolean(misbehaved)));
        return token;
    }

    private ObjectNode pageByOffset(Request request) {
        Search search = new Search(site, request);
        int startAt = request.number("startAt", 0);
        int size = pageSize(request, 1_000);
        if ((long) startAt + size > site.limits.resultWindow) {
            throw Refusal.of(
                    500,
                    "Result window is too large, from + size must be less than or equal to: ["
                            + site.limits.resultWindow + "]");
        }
        List<Issue> rows = site.index.find(search, null, startAt + size, List.of()).stream()
                .skip(startAt)
                .toList();
        ObjectNode page = Json.object(
                "startAt",
                startAt,
                "maxResults",
                size,
                "total",
                site.index.count(search),
                "issues",
                write(request, rows, "*navigable"));
        return search.warnings.isEmpty() ? page : page.set("warningMessages", Json.array(search.warnings));
    }

    private int pageSize(Request request, int most) {
        int size = Ints.min(request.number("maxResults", DEFAULT_PAGE), most, site.limits.pageSize);
        return has(PagingOddity.SHORT_PAGES) ? (size + 1) / 2 : size;
    }

    private List<ObjectNode> write(Request request, Collection<Issue> issues, String defaultFields) {
        List<String> properties = site.isCloud() ? limited(request, "properties", MOST_PROPERTIES) : List.of();
        IssueJson json = new IssueJson(site, request);
        return issues.stream()
                .map(issue -> json.issue(issue, defaultFields, properties))
                .toList();
    }

    private boolean has(PagingOddity oddity) {
        return site.faults.paging.contains(oddity);
    }

    private static List<String> limited(Request request, String name, int most) {
        List<String> values = request.parameters(name);
        if (values.size() > most) {
            throw Refusal.of(400, name + " takes at most " + most + " values.");
        }
        return values;
    }
}
