package dev.bugline.simulator;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The log of calls. A call is in it by the time its caller has the reply. */
public final class Calls {
    private static final long KEPT_BODY_BYTES = 32 << 20;

    private final List<Call> log = new ArrayList<>();
    private final Multiset<Endpoint> counts = HashMultiset.create();
    private long bodyBytes;

    Calls() {}

    public synchronized List<Call> all() {
        return List.copyOf(log);
    }

    public List<Call> to(Endpoint endpoint) {
        return all().stream().filter(call -> call.endpoint() == endpoint).toList();
    }

    /** The calls that did not wait for a Retry-After. */
    public List<Call> early() {
        return all().stream().filter(Call::early).toList();
    }

    public synchronized int count() {
        return log.size();
    }

    public synchronized int count(Endpoint endpoint) {
        return counts.count(endpoint);
    }

    public synchronized Map<Endpoint, Integer> counts() {
        Map<Endpoint, Integer> byEndpoint = new EnumMap<>(Endpoint.class);
        counts.forEachEntry(byEndpoint::put);
        return byEndpoint;
    }

    public synchronized void clear() {
        log.clear();
        counts.clear();
        bodyBytes = 0;
    }

    synchronized void add(Request request, Instant arrival, int status, boolean early) {
        bodyBytes += request.bytes().length;
        String body = bodyBytes <= KEPT_BODY_BYTES ? request.text() : "";
        log.add(new Call(
                arrival,
                request.endpoint(),
                request.method,
                request.uri,
                body,
                request.isAuthenticated(),
                status,
                early));
        counts.add(request.endpoint());
    }
}
