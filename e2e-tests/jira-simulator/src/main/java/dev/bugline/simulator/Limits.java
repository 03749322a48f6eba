package dev.bugline.simulator;

import static com.google.common.base.Preconditions.checkArgument;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The site's limits. Sizes start at Jira's defaults; rates start unlimited. */
public final class Limits {
    record Rate(long amount, Duration period) {}

    volatile @Nullable Rate everyEndpoint;
    final Map<Endpoint, Rate> byEndpoint = new ConcurrentHashMap<>();
    volatile @Nullable Rate issueWrites;
    volatile @Nullable Rate siteCalls;
    volatile @Nullable Rate tickets;
    volatile Duration inFlightAllowance = Duration.ofMillis(300);
    volatile int textLength = 32_767;
    volatile int bulkSize = 50;
    volatile int pageSize = Integer.MAX_VALUE;
    volatile int resultWindow = 10_000;
    volatile int commentsPerIssue = 5_000;
    volatile int linksPerIssue = 2_000;
    volatile int attachmentsPerIssue = 2_000;
    volatile long attachmentBytes = 10 << 20;

    Limits() {}

    /** Cloud's burst limit, counted for each endpoint apart. */
    public Limits callsPerSecond(int calls) {
        everyEndpoint = rate(calls, Duration.ofSeconds(1));
        return this;
    }

    /** The burst limit of one endpoint. */
    public Limits calls(Endpoint endpoint, int calls, Duration period) {
        byEndpoint.put(endpoint, rate(calls, period));
        return this;
    }

    /** Cloud's limit on writes to one issue. */
    public Limits writesPerIssue(int writes, Duration period) {
        issueWrites = rate(writes, period);
        return this;
    }

    /** One budget for all calls, like Cloud's hourly points or Data Center's token bucket. */
    public Limits siteCalls(int calls, Duration period) {
        siteCalls = rate(calls, period);
        return this;
    }

    /** A cost-based limit, which charges for each issue in a create. */
    public Limits tickets(int issues, Duration period) {
        tickets = rate(issues, period);
        return this;
    }

    public Limits liftRates() {
        everyEndpoint = null;
        byEndpoint.clear();
        issueWrites = null;
        siteCalls = null;
        tickets = null;
        return this;
    }

    /** How long after a Retry-After a call counts as already in flight, and not as early; 300 ms at first. */
    public Limits inFlightAllowance(Duration allowance) {
        inFlightAllowance = allowance;
        return this;
    }

    /** The longest description or comment, in characters; of ADF, the serialised JSON is counted. */
    public Limits textLength(int characters) {
        textLength = characters;
        return this;
    }

    public Limits bulkSize(int issues) {
        bulkSize = issues;
        return this;
    }

    /** Caps every paged reply, whatever the caller asks for. */
    public Limits pageSize(int rows) {
        pageSize = rows;
        return this;
    }

    /** Data Center's {@code max_result_window}. */
    public Limits resultWindow(int rows) {
        resultWindow = rows;
        return this;
    }

    public Limits commentsPerIssue(int comments) {
        commentsPerIssue = comments;
        return this;
    }

    public Limits linksPerIssue(int links) {
        linksPerIssue = links;
        return this;
    }

    public Limits attachmentsPerIssue(int attachments) {
        attachmentsPerIssue = attachments;
        return this;
    }

    /** The largest attachment; 0 turns attachments off. */
    public Limits attachmentBytes(long bytes) {
        attachmentBytes = bytes;
        return this;
    }

    private static Rate rate(int amount, Duration period) {
        checkArgument(amount > 0 && period.toNanos() > 0, "A rate needs a positive amount and period");
        return new Rate(amount, period);
    }
}
