package dev.bugline.platform.domain;

import dev.bugline.events.Envelope;
import org.apache.avro.Schema;
import org.apache.avro.specific.SpecificRecord;

/** Reads what events have in common; Avro's generated classes share no interface for it. */
public final class Events {
    /** The scope of every report unless a route says otherwise. */
    public static final String DEFAULT_SCOPE = "default";

    private Events() {}

    public static Envelope envelope(SpecificRecord event) {
        return (Envelope) field(event, "envelope");
    }

    public static String problemId(SpecificRecord event) {
        return (String) field(event, "problemId");
    }

    public static Object field(SpecificRecord event, String name) {
        Schema.Field field = event.getSchema().getField(name);
        if (field == null) {
            throw new IllegalArgumentException(event.getSchema().getName() + " has no " + name);
        }
        return event.get(field.pos());
    }
}
