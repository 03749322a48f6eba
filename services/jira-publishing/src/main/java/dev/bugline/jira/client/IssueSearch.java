package dev.bugline.jira.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import dev.bugline.jira.domain.IssueReader;
import dev.bugline.jira.domain.JiraFailure;
import dev.bugline.jira.domain.JiraFailure.Effect;
import dev.bugline.jira.domain.Jql;
import dev.bugline.jira.domain.Json;
import dev.bugline.jira.domain.Markers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Finds and reads issues. Cloud and Data Center differ in all of it. */
public abstract sealed class IssueSearch {
    /** The most issues that one call to {@link #fetch} or {@link #read} takes. */
    public static final int MOST_FETCHED = 100;

    static final ImmutableList<String> ALL_FIELDS = ImmutableList.<String>builder()
            .addAll(IssueReader.FIELDS)
            .add("description")
            .build();

    final Api api;

    IssueSearch(Api api) {
        this.api = api;
    }

    public static IssueSearch of(Api api) {
        return api.isCloud() ? new Cloud(api) : new DataCenter(api);
    }

    /** Hands over each page of what the index shows, which trails writes. A row may come twice. */
    public abstract void list(String condition, String field, Consumer<List<JsonNode>> pages);

    public abstract long count(String condition);

    /** In one call, which may miss new issues. Moved issues are found under their old keys too. */
    public abstract List<JsonNode> fetch(List<String> idsOrKeys);

    /** As {@link #fetch}, for issues that Bugline has just made. */
    public List<JsonNode> fetchOwn(List<String> ids) {
        return fetch(ids);
    }

    /** Past the index. */
    public abstract List<JsonNode> read(List<String> idsOrKeys);

    /** How many unused keys in a row are taken for the end of the project. */
    public abstract int keyGap();

    /** How many new issues are worth reading back together. */
    public abstract int readBackSize();

    static JsonNode rows(JsonNode page) {
        if (!page.path("issues").isArray()) {
            throw new JiraFailure(Effect.UNKNOWN, "Jira's answer to a search holds no list of issues.");
        }
        return page.path("issues");
    }

    private static final class Cloud extends IssueSearch {
        private static final int LARGEST_PAGE = 5_000;
        private static final int MOST_REPEATS = 5;

        Cloud(Api api) {
            super(api);
        }

        @Override
        public void list(String condition, String field, Consumer<List<JsonNode>> pages) {
            ObjectNode request = Json.object(
                    "jql",
                    Jql.ordered(condition, Optional.empty()),
                    "fields",
                    List.of(field),
                    "maxResults",
                    LARGEST_PAGE);
            Multiset<String> tokens = HashMultiset.create();
            while (true) {
                JsonNode page = api.query("search/jql", request);
                pages.accept(Json.list(rows(page)));
                String token = page.path("nextPageToken").asText("");
                if (token.isEmpty() || page.path("isLast").asBoolean()) {
                    return;
                }
                if (tokens.add(token, 1) >= MOST_REPEATS) {
                    throw new JiraFailure(Effect.UNKNOWN, "Jira's search returns the same page again and again.");
                }
                request.put("nextPageToken", token);
            }
        }

        @Override
        public long count(String condition) {
            return api.query("search/approximate-count", Json.object("jql", condition))
                    .path("count")
                    .asLong(-1);
        }

        @Override
        public List<JsonNode> fetch(List<String> idsOrKeys) {
            return bulkFetch(idsOrKeys, ALL_FIELDS);
        }

        /** Descriptions are most of the bytes, and are needed only where the property was dropped. */
        @Override
        public List<JsonNode> fetchOwn(List<String> ids) {
            List<JsonNode> issues = bulkFetch(ids, IssueReader.FIELDS);
            return issues.stream().allMatch(issue -> Markers.inProperty(issue).isPresent()) ? issues : fetch(ids);
        }

        @Override
        public List<JsonNode> read(List<String> idsOrKeys) {
            return fetch(idsOrKeys);
        }

        @Override
        public int keyGap() {
            return MOST_FETCHED;
        }

        @Override
        public int readBackSize() {
            return MOST_FETCHED;
        }

        /** An issue that Jira could not return is not absent, so the halves are asked for by themselves. */
        private List<JsonNode> bulkFetch(List<String> idsOrKeys, List<String> fields) {
            JsonNode reply = api.query(
                    "issue/bulkfetch",
                    Json.object(
                            "issueIdsOrKeys", idsOrKeys, "fields", fields, "properties", List.of(Markers.PROPERTY)));
            if (reply.path("issueErrors").isEmpty()) {
                return Json.list(rows(reply));
            }
            if (idsOrKeys.size() == 1) {
                return api
                        .find("issue/%s?fields=%s&properties=%s"
                                .formatted(Api.segment(idsOrKeys.get(0)), String.join(",", fields), Markers.PROPERTY))
                        .stream()
                        .toList();
            }
            return Lists.partition(idsOrKeys, (idsOrKeys.size() + 1) / 2).stream()
                    .flatMap(half -> bulkFetch(half, fields).stream())
                    .toList();
        }
    }

    private static final class DataCenter extends IssueSearch {
        private static final int LARGEST_PAGE = 1_000;
        /** Offsets past Jira's result window fail. */
        private static final int WINDOW = 10_000;

        DataCenter(Api api) {
            super(api);
        }

        @Override
        public void list(String condition, String field, Consumer<List<JsonNode>> pages) {
            search(condition, List.of(field), pages);
        }

        @Override
        public long count(String condition) {
            return api.query("search", Json.object("jql", condition, "maxResults", 0))
                    .path("total")
                    .asLong(-1);
        }

        @Override
        public List<JsonNode> fetch(List<String> idsOrKeys) {
            List<JsonNode> issues = new ArrayList<>();
            search(Jql.among(idsOrKeys), ALL_FIELDS, issues::addAll);
            return issues;
        }

        @Override
        public List<JsonNode> read(List<String> idsOrKeys) {
            return idsOrKeys.stream()
                    .flatMap(id -> api
                            .find("issue/%s?fields=%s&properties=%s"
                                    .formatted(Api.segment(id), String.join(",", ALL_FIELDS), Markers.PROPERTY))
                            .stream())
                    .toList();
        }

        /** Each key costs a call here. What lies past a longer gap is found by search. */
        @Override
        public int keyGap() {
            return 5;
        }

        @Override
        public int readBackSize() {
            return 500;
        }

        private void search(String condition, List<String> fields, Consumer<List<JsonNode>> pages) {
            Optional<String> afterKey = Optional.empty();
            int startAt = 0;
            while (true) {
                JsonNode page = api.query(
                        "search",
                        Json.object(
                                "jql",
                                Jql.ordered(condition, afterKey),
                                "fields",
                                fields,
                                "startAt",
                                startAt,
                                "maxResults",
                                LARGEST_PAGE,
                                "validateQuery",
                                false));
                List<JsonNode> issues = Json.list(rows(page));
                pages.accept(issues);
                startAt += issues.size();
                if (issues.isEmpty() || startAt >= page.path("total").asInt(Integer.MAX_VALUE)) {
                    return;
                }
                if (startAt + LARGEST_PAGE > WINDOW) {
                    afterKey = Optional.of(
                            issues.get(issues.size() - 1).path("key").asText());
                    startAt = 0;
                }
            }
        }
    }
}
