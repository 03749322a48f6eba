package dev.bugline.platform.domain;

import static java.util.Objects.requireNonNullElse;

import dev.bugline.events.Entry;
import dev.bugline.events.Envelope;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** Hands a pure function the time and the envelopes for its events, so that it needs no clock. For one thread. */
public final class Stamper {
    private final Provenance provenance;
    private final Instant at;
    private final long sequence;
    private final @Nullable String cause;
    private final @Nullable String actor;
    private final @Nullable Entry entry;
    private int stamped;

    private Stamper(
            Provenance provenance,
            Instant at,
            long sequence,
            @Nullable String cause,
            @Nullable String actor,
            @Nullable Entry entry) {
        this.provenance = provenance;
        this.at = at.truncatedTo(ChronoUnit.MILLIS);
        this.sequence = sequence;
        this.cause = cause;
        this.actor = actor;
        this.entry = entry;
    }

    /** For events with no cause on the log. The sequence tells apart a worker's stampers of one millisecond. */
    public static Stamper first(
            Provenance provenance, Instant at, long sequence, @Nullable String actor, @Nullable Entry entry) {
        return new Stamper(provenance, at, sequence, null, actor, entry);
    }

    /** For the effects of an event. They inherit its actor and entry. */
    public static Stamper after(Provenance provenance, Instant at, long sequence, Envelope cause) {
        return new Stamper(provenance, at, sequence, cause.getId(), cause.getActor(), cause.getEntry());
    }

    public Instant now() {
        return at;
    }

    public Envelope next() {
        String place = at.toEpochMilli() + "/" + sequence + "/" + stamped++;
        String id = Ids.of("e", provenance.worker(), requireNonNullElse(cause, ""), place);
        return new Envelope(
                id, cause, at, provenance.worker(), actor, entry, provenance.rules(), provenance.settings());
    }
}
