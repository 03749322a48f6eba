package dev.bugline.simulator;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableSet;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** The ways in which the site misbehaves. All are off at first, and all chance comes from one seed. */
public final class Faults {
    private record Share(double share, List<Fault> faults) {}

    private final Random random = new Random(1);
    private final Map<Endpoint, Deque<Fault>> scripted = new EnumMap<>(Endpoint.class);
    private final Map<Endpoint, Share> shares = new EnumMap<>(Endpoint.class);
    private int injected;
    private volatile Duration callLatency = Duration.ZERO;
    private volatile Duration issueLatency = Duration.ZERO;
    volatile Duration searchLag = Duration.ZERO;
    volatile Duration readLag = Duration.ZERO;
    volatile double keyGapShare;
    volatile int longestKeyGap;
    volatile boolean shuffleBulkReplies;
    volatile boolean discardLabels;
    volatile boolean discardProperties;
    volatile Set<PagingOddity> paging = Set.of();
    volatile String rejectedSummary = "";

    Faults() {}

    public Faults seed(long seed) {
        random.setSeed(seed);
        return this;
    }

    /** Gives the next calls to an endpoint these faults, one each. */
    public synchronized Faults next(Endpoint endpoint, Fault... faults) {
        Collections.addAll(scripted.computeIfAbsent(endpoint, unused -> new ArrayDeque<>()), faults);
        return this;
    }

    /** Gives every call to an endpoint this fault, until {@link #clear}. */
    public Faults always(Endpoint endpoint, Fault fault) {
        return share(endpoint, 1, fault);
    }

    /** Gives a share of the calls to an endpoint one of these faults: by default, a lost reply, a 504 after storing or a partial store. */
    public synchronized Faults share(Endpoint endpoint, double share, Fault... faults) {
        checkArgument(share >= 0 && share <= 1, "A share lies between 0 and 1, not %s", share);
        List<Fault> choices = faults.length > 0
                ? List.of(faults)
                : List.of(Fault.lostReply(), Fault.timeoutAfterStoring(), Fault.partlyStored());
        shares.put(endpoint, new Share(share, choices));
        return this;
    }

    /** As {@link #share}, for single and bulk creates. */
    public Faults failCreates(double share, Fault... faults) {
        return share(Endpoint.CREATE, share, faults).share(Endpoint.BULK_CREATE, share, faults);
    }

    /** As {@link #share}, for adding and updating comments. */
    public Faults failComments(double share, Fault... faults) {
        return share(Endpoint.ADD_COMMENT, share, faults).share(Endpoint.UPDATE_COMMENT, share, faults);
    }

    public Faults failLinks(double share, Fault... faults) {
        return share(Endpoint.LINK, share, faults);
    }

    /** Makes search trail writes. Lowering the lag lets waiting writes through. */
    public Faults searchLag(Duration lag) {
        searchLag = lag;
        return this;
    }

    /** Hides a new issue from GET and bulkfetch too, for this long. */
    public Faults readLag(Duration lag) {
        readLag = lag;
        return this;
    }

    /** Skips between one and {@code longest} keys before a share of new issues. */
    public Faults keyGaps(double share, int longest) {
        checkArgument(longest > 0, "A gap skips at least one key");
        longestKeyGap = longest;
        keyGapShare = share;
        return this;
    }

    /** Makes neither the keys nor the reply of a bulk create follow the order of its input. */
    public Faults shuffleBulkReplies() {
        shuffleBulkReplies = true;
        return this;
    }

    /** Accepts labels at create, and drops them. */
    public Faults discardLabels() {
        discardLabels = true;
        return this;
    }

    /** Accepts properties on a new issue or comment, and drops them, as Data Center may. */
    public Faults discardProperties() {
        discardProperties = true;
        return this;
    }

    /** Refuses, as a workflow validator would, each new issue whose summary contains the text. */
    public Faults rejectSummariesContaining(String text) {
        rejectedSummary = text;
        return this;
    }

    /** Delays every call, and a create further for each issue in it. */
    public Faults latency(Duration perCall, Duration perIssue) {
        callLatency = perCall;
        issueLatency = perIssue;
        return this;
    }

    public Faults paging(PagingOddity... oddities) {
        paging = ImmutableSet.copyOf(oddities);
        return this;
    }

    /** Turns every fault off. */
    public synchronized Faults clear() {
        scripted.clear();
        shares.clear();
        keyGapShare = 0;
        shuffleBulkReplies = false;
        discardLabels = false;
        discardProperties = false;
        return searchLag(Duration.ZERO)
                .readLag(Duration.ZERO)
                .latency(Duration.ZERO, Duration.ZERO)
                .rejectSummariesContaining("")
                .paging();
    }

    /** How many calls have met a {@link Fault}; lets a test show that it was not spared. */
    public synchronized int injected() {
        return injected;
    }

    synchronized Optional<Fault> draw(Endpoint endpoint) {
        Deque<Fault> script = scripted.get(endpoint);
        Fault fault = script == null ? null : script.poll();
        Share share = shares.get(endpoint);
        if (fault == null && share != null && chance(share.share())) {
            fault = share.faults().get(random.nextInt(share.faults().size()));
        }
        injected += fault == null ? 0 : 1;
        return Optional.ofNullable(fault);
    }

    Duration latencyOf(int issues) {
        return callLatency.plus(issueLatency.multipliedBy(issues));
    }

    boolean chance(double share) {
        return share > 0 && random.nextDouble() < share;
    }

    int keysToSkip() {
        return chance(keyGapShare) ? 1 + random.nextInt(longestKeyGap) : 0;
    }

    <T> List<T> shuffled(List<T> items) {
        List<T> copy = new ArrayList<>(items);
        Collections.shuffle(copy, random);
        return copy;
    }

    /** Some but not all of the items, in their order; one item alone survives half of the time. */
    <T> List<T> someOf(List<T> items) {
        int count = items.size() < 2 ? random.nextInt(items.size() + 1) : 1 + random.nextInt(items.size() - 1);
        return items.stream()
                .filter(shuffled(items).subList(0, count)::contains)
                .toList();
    }
}
