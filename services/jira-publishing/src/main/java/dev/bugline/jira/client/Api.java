package dev.bugline.jira.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.net.UrlEscapers;
import dev.bugline.jira.domain.Deployment;
import dev.bugline.jira.domain.JiraFailure;
import dev.bugline.jira.domain.JiraFailure.Effect;
import dev.bugline.jira.domain.Json;
import dev.bugline.jira.domain.Reply;
import java.net.URI;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/** Signed calls to one site's REST API. No reply that Jira gave to an anonymous caller gets past it. */
public final class Api {
    private static final int PAGE = 200;
    private static final String MYSELF = "myself";

    private final Wire wire;
    private final String base;
    private final Deployment deployment;
    private final Credentials credentials;
    private final AtomicLong unidentified = new AtomicLong();

    Api(Wire wire, String base, Deployment deployment, Credentials credentials) {
        this.wire = wire;
        this.base = base;
        this.deployment = deployment;
        this.credentials = credentials;
    }

    public Deployment deployment() {
        return deployment;
    }

    public boolean isCloud() {
        return deployment == Deployment.CLOUD;
    }

    public JsonNode myself() {
        return get(MYSELF);
    }

    /** Runs reads whose empty result will be taken as proof, and makes sure that Jira knew who was asking. */
    public void authenticated(Runnable reads) {
        long before = unidentified.get();
        reads.run();
        if (unidentified.get() != before) {
            myself();
        }
    }

    JsonNode get(String path) {
        return read(Request.get(uri(path)));
    }

    /** Empty when there is no such thing, or when this account may not see it. */
    Optional<JsonNode> find(String path) {
        try {
            return Optional.of(get(path));
        } catch (JiraFailure failure) {
            if (failure.notFound()) {
                return Optional.empty();
            }
            throw failure;
        }
    }

    /** A POST that only reads. */
    JsonNode query(String path, JsonNode body) {
        return read(json("POST", path, body, Instant.MAX));
    }

    /** All pages of a list that is paged by offset. Its rows lie under one of these names. */
    List<JsonNode> pages(String path, String... members) {
        List<JsonNode> rows = new ArrayList<>();
        while (true) {
            JsonNode page = get(
                    "%s%sstartAt=%s&maxResults=%s".formatted(path, path.contains("?") ? "&" : "?", rows.size(), PAGE));
            List<JsonNode> more = Arrays.stream(members)
                    .map(member -> Json.list(page.path(member)))
                    .filter(list -> !list.isEmpty())
                    .findFirst()
                    .orElse(List.of());
            rows.addAll(more);
            if (more.isEmpty()
                    || page.path("isLast").asBoolean()
                    || rows.size() >= page.path("total").asInt(Integer.MAX_VALUE)) {
                return rows;
            }
        }
    }

    /** A write that has the same effect however often it is made, and so is repeated after a failure. */
    void put(String method, String path, JsonNode body) {
        wire.patiently(() -> call(json(method, path, body, Instant.MAX), true));
    }

    /** A write that makes something. It is sent once, and never after the deadline. */
    JsonNode create(String path, JsonNode body, Instant deadline) {
        return call(json("POST", path, body, deadline), true);
    }

    JsonNode create(String path, Map<String, String> headers, String body, Instant deadline) {
        return call(new Request("POST", uri(path), headers, body, deadline), true);
    }

    static String segment(String value) {
        return UrlEscapers.urlPathSegmentEscaper().escape(value);
    }

    private JsonNode read(Request request) {
        return wire.patiently(() -> {
            JsonNode body = call(request, false);
            if (!body.isContainerNode()) {
                throw new JiraFailure(
                        Effect.UNKNOWN, "Jira's answer is not JSON. A login page or a proxy may be in the way.");
            }
            return body;
        });
    }

    private JsonNode call(Request request, boolean writes) {
        String header = credentials.header();
        Reply reply = wire.exchange(request.with("Authorization", header));
        if (!accepted(reply, writes) && reply.failure().is(Effect.DENIED) && credentials.renew(header)) {
            reply = wire.exchange(request.with("Authorization", credentials.header()));
        }
        boolean asksWhoIAm = request.uri().equals(uri(MYSELF));
        if (!reply.identified() && !asksWhoIAm) {
            unidentified.incrementAndGet();
        }
        if (accepted(reply, writes)) {
            return reply.body();
        }
        JiraFailure failure = reply.failure();
        if (failure.is(Effect.REJECTED) && asksWhoIAm) {
            throw new JiraFailure(Effect.DENIED, "Jira refuses the credentials: " + failure.reason());
        }
        // To an anonymous caller Jira says that the project or the issue does not exist.
        if (failure.is(Effect.REJECTED) && !reply.identified()) {
            myself();
        }
        throw failure;
    }

    /** Where anonymous users may write, a write under a bad token has still happened. */
    private static boolean accepted(Reply reply, boolean writes) {
        return reply.successful() && (writes || !reply.anonymous());
    }

    private Request json(String method, String path, JsonNode body, Instant deadline) {
        return new Request(method, uri(path), Map.of("Content-Type", "application/json"), body.toString(), deadline);
    }

    private URI uri(String path) {
        return URI.create(base + deployment.api() + path);
    }
}
