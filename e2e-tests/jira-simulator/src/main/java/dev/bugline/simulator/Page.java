package dev.bugline.simulator;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.function.Function;

/** One page of a list that is paged by offset. */
record Page<T>(List<T> rows, int startAt, int maxResults, int total) {
    static final int COMMENTS = 100;

    static <T> Page<T> first(List<T> all, int size) {
        return at(all, 0, size);
    }

    /** The page that a request asks for; it is never longer than the operation's default. */
    static <T> Page<T> of(List<T> all, Site site, Request request, int defaultSize) {
        int size = Ints.min(request.number("maxResults", defaultSize), defaultSize, site.limits.pageSize);
        return at(all, request.number("startAt", 0), size);
    }

    private static <T> Page<T> at(List<T> all, int startAt, int size) {
        return new Page<>(all.stream().skip(startAt).limit(size).toList(), startAt, size, all.size());
    }

    ObjectNode json(String member, Function<T, JsonNode> writer) {
        return Json.object(
                "startAt",
                startAt,
                "maxResults",
                maxResults,
                "total",
                total,
                member,
                rows.stream().map(writer).toList());
    }

    /** The form with {@code values} and {@code isLast}. */
    ObjectNode bean(Function<T, JsonNode> writer) {
        return json("values", writer).put("isLast", startAt + rows.size() >= total);
    }
}
