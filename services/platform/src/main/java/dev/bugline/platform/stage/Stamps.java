package dev.bugline.platform.stage;

import dev.bugline.events.Entry;
import dev.bugline.events.Envelope;
import dev.bugline.platform.domain.Provenance;
import dev.bugline.platform.domain.Stamper;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Reads the clock for one worker. Safe for many threads. */
public final class Stamps {
    private final Provenance provenance;
    private final AtomicLong sequence = new AtomicLong();

    public Stamps(Provenance provenance) {
        this.provenance = provenance;
    }

    /** For the worker's own events, which nobody asked for. */
    public Stamper first() {
        return first(null, null);
    }

    public Stamper first(@Nullable String actor, @Nullable Entry entry) {
        return Stamper.first(provenance, Instant.now(), sequence.getAndIncrement(), actor, entry);
    }

    public Stamper after(Envelope cause) {
        return Stamper.after(provenance, Instant.now(), sequence.getAndIncrement(), cause);
    }
}
