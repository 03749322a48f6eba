package dev.bugline.jira.worker;

import dev.bugline.events.DestinationChosen;
import dev.bugline.jira.client.Api;
import dev.bugline.jira.client.Jira;
import dev.bugline.jira.client.JiraSettings;
import dev.bugline.jira.client.Login;
import dev.bugline.jira.client.Wire;
import dev.bugline.jira.domain.Attempts;
import dev.bugline.jira.domain.JiraFailure;
import dev.bugline.jira.domain.JiraFailure.Effect;
import dev.bugline.jira.domain.Silence;
import dev.bugline.jira.domain.Timing;
import dev.bugline.jira.mirror.IssueTable;
import dev.bugline.jira.mirror.Sync;
import dev.bugline.platform.settings.JiraTarget;
import dev.bugline.platform.stage.StageContext;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Whether Jira can be used. It is up after signing in and a full sync. A failed call only raises a doubt, which a probe
 * settles; a failed probe, refused credentials or a long silence take it down, and it then connects again by itself.
 */
final class Link {
    private static final Logger LOG = LoggerFactory.getLogger(Link.class);

    private record Connected(Jira jira, Optional<DestinationChosen> recorded, Instant syncBegan) {}

    private final StageContext context;
    private final Wire wire;
    private final IssueTable table;
    private final Jobs jobs;
    private final Duration patience;

    /** Known before the sync that makes the link usable, whose slow calls need a probe as much as any. */
    private volatile @Nullable Api signedIn;

    private @Nullable Jira jira;
    private @Nullable String outage;
    private Instant syncedAt = Instant.EPOCH;
    private Instant retryAt = Instant.EPOCH;
    private Silence silence = Silence.NONE;
    private int failures;
    private boolean connecting;
    private boolean probing;
    private boolean doubted;

    Link(StageContext context, Wire wire, IssueTable table, Jobs jobs) {
        this.context = context;
        this.wire = wire;
        this.table = table;
        this.jobs = jobs;
        this.patience = context.settings().get(JiraSettings.PATIENCE);
    }

    /** Empty while nothing should be started. */
    Optional<Jira> usable() {
        return doubted ? Optional.empty() : Optional.ofNullable(jira);
    }

    Optional<String> outage() {
        return Optional.ofNullable(outage);
    }

    /** When the full sync of the present connection began. */
    Instant syncedAt() {
        return syncedAt;
    }

    void advance(Round round) {
        silence = silence.at(
                round.now(),
                wire.answers(),
                wire.awaitsAnswer() && !wire.throttle().closed(round.now()));
        if (silence.exceeds(patience) && outage == null) {
            down("Jira at %s does not answer. If it is only slow, raise jira.patience."
                    .formatted(context.settings().get(JiraTarget.URL).getAuthority()));
        }
        if (jira == null && !connecting && !round.now().isBefore(retryAt)) {
            connect(Attempts.lowestKey(round.view().unfinished()));
        }
        Api api = signedIn;
        if (api != null && !probing && (doubted || silence.callsForProbe(patience))) {
            probe(api);
        }
    }

    /** Learns from a failed write. */
    void suspect(JiraFailure failure) {
        boolean silenced = wire.throttle().closed(Instant.now().plus(patience));
        if (failure.is(Effect.DENIED) || failure.is(Effect.UNUSABLE) || (failure.is(Effect.UNKNOWN) && silenced)) {
            down(failure.reason());
        } else if (failure.is(Effect.UNKNOWN) || failure.is(Effect.NOT_SENT)) {
            doubted = jira != null;
        }
    }

    /** Also for a read that has failed through all its retries. */
    void down(String reason) {
        if (!reason.equals(outage)) {
            LOG.info("Jira cannot be used: {}", reason);
        }
        if (jira != null || outage == null) {
            retryAt = Instant.now().plus(Timing.pauseAfter(1));
        }
        jira = null;
        doubted = false;
        outage = reason;
    }

    private void probe(Api probed) {
        probing = true;
        jobs.run(
                () -> {
                    probed.myself();
                },
                round -> {
                    probing = false;
                    doubted = false;
                },
                (round, failure) -> {
                    probing = false;
                    // A hung probe may end long after its connection was replaced.
                    if (jira != null && probed.equals(jira.api())) {
                        down(failure.reason());
                    }
                });
    }

    private void connect(long floor) {
        connecting = true;
        signedIn = null;
        jobs.run(() -> connected(floor), this::up, (round, failure) -> {
            connecting = false;
            down(failure.reason());
            retryAt = Instant.now().plus(Timing.pauseAfter(++failures));
        });
    }

    private Connected connected(long floor) {
        Optional<DestinationChosen> recorded = Destinations.check(context.cluster(), context.settings());
        Login.Session session = Login.open(context.settings(), wire);
        signedIn = session.api();
        Jira fresh = Jira.over(session, context.settings(), wire, context.scrubber());
        table.pointAt(fresh.destination());
        Instant began = Instant.now();
        new Sync(fresh, table).run(Sync.Depth.FULL, floor);
        return new Connected(fresh, recorded, began);
    }

    private void up(Round round, Connected connected) {
        Destinations.record(round, connected.recorded(), connected.jira().destination());
        round.afterCommit(() -> {
            jira = connected.jira();
            syncedAt = connected.syncBegan();
            outage = null;
            failures = 0;
            connecting = false;
        });
    }
}
