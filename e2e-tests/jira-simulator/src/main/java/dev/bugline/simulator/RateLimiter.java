package dev.bugline.simulator;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Applies the rate limits as token buckets, and notices calls that ignore a Retry-After. */
final class RateLimiter {
    private static final double NANOS_PER_SECOND = 1e9;
    private static final String WHOLE_SITE = "site";
    private static final String CREATES = "creates";

    /** What one limit takes from a call. A scope is an endpoint, an issue's id, all creates or the whole site. */
    private record Charge(Object scope, Limits.@Nullable Rate rate, int cost, String reason) {}

    private record Wait(long fromNanos, long untilNanos) {}

    private static final class Bucket {
        private double spent;
        private long updatedNanos = System.nanoTime();

        double secondsUntilAffordable(Limits.Rate rate, int cost) {
            long now = System.nanoTime();
            double perNano = (double) rate.amount() / rate.period().toNanos();
            spent = Math.max(0, spent - (now - updatedNanos) * perNano);
            updatedNanos = now;
            // A cost above the whole budget passes on a full bucket and leaves a debt.
            return (spent + Math.min(cost, rate.amount()) - rate.amount()) / perNano / NANOS_PER_SECOND;
        }
    }

    private final Site site;
    private final Map<Object, Bucket> buckets = new HashMap<>();
    private final Map<Object, Deque<Wait>> waits = new HashMap<>();

    RateLimiter(Site site) {
        this.site = site;
    }

    /** Charges the call, or gives the 429 that refuses it. */
    Optional<Reply> admit(Request request) {
        List<Charge> charges = charges(request, request.issuesToCreate());
        synchronized (this) {
            for (Charge charge : charges) {
                Limits.Rate rate = charge.rate();
                double seconds = rate == null ? 0 : bucket(charge).secondsUntilAffordable(rate, charge.cost());
                if (rate != null && seconds > 0) {
                    return Optional.of(refuse(charge, rate, (long) Math.ceil(seconds)));
                }
            }
            charges.stream()
                    .filter(charge -> charge.rate() != null)
                    .forEach(charge -> bucket(charge).spent += charge.cost());
        }
        return Optional.empty();
    }

    synchronized void askToWait(Object scope, long seconds) {
        long now = System.nanoTime();
        waits.computeIfAbsent(scope, unused -> new ArrayDeque<>())
                .add(new Wait(
                        now + site.limits.inFlightAllowance.toNanos(),
                        now + Duration.ofSeconds(seconds).toNanos()));
    }

    synchronized boolean isEarly(Request request) {
        return !waits.isEmpty()
                && charges(request, 0).stream().anyMatch(charge -> isWaiting(charge.scope(), request.arrivalNanos));
    }

    private boolean isWaiting(Object scope, long arrival) {
        Deque<Wait> pending = waits.get(scope);
        if (pending == null) {
            return false;
        }
        while (!pending.isEmpty() && pending.peek().untilNanos() <= arrival) {
            pending.remove();
        }
        return pending.stream().anyMatch(wait -> wait.fromNanos() <= arrival && arrival < wait.untilNanos());
    }

    private List<Charge> charges(Request request, int newIssues) {
        Limits limits = site.limits;
        Endpoint endpoint = request.endpoint();
        List<Charge> charges = new ArrayList<>();
        charges.add(new Charge(WHOLE_SITE, limits.siteCalls, 1, "jira-quota-tenant-based"));
        charges.add(new Charge(
                endpoint, limits.byEndpoint.getOrDefault(endpoint, limits.everyEndpoint), 1, "jira-burst-based"));
        if (endpoint == Endpoint.CREATE || endpoint == Endpoint.BULK_CREATE) {
            charges.add(new Charge(CREATES, limits.tickets, newIssues, "jira-cost-based"));
        }
        if (endpoint.writesToIssue()) {
            site.issues
                    .find(request.argument(0))
                    .ifPresent(issue ->
                            charges.add(new Charge(issue.id(), limits.issueWrites, 1, "jira-per-issue-on-write")));
        }
        return charges;
    }

    private Bucket bucket(Charge charge) {
        return buckets.computeIfAbsent(charge.scope(), unused -> new Bucket());
    }

    private Reply refuse(Charge charge, Limits.Rate rate, long seconds) {
        askToWait(charge.scope(), seconds);
        Reply reply = Refusal.of(429, "Rate limit exceeded.")
                .reply()
                .with("Retry-After", seconds)
                .with("X-RateLimit-Limit", rate.amount())
                .with("X-RateLimit-Remaining", 0);
        return site.isCloud()
                ? reply.with("RateLimit-Reason", charge.reason())
                        .with("X-RateLimit-Reset", site.clock.instant().plusSeconds(seconds))
                : reply.with("X-RateLimit-FillRate", rate.amount())
                        .with("X-RateLimit-Interval-Seconds", rate.period().toSeconds());
    }
}
