package dev.bugline.schemas;

import java.util.List;
import org.apache.avro.SystemLimitException;
import org.apache.avro.specific.SpecificRecordBase;
import org.apache.avro.util.ClassSecurityValidator;

/** The base of the generated classes. Loading any of them readies Avro, which by default refuses to read or build them. */
public abstract class TrustedRecord extends SpecificRecordBase {
    /** Topics and clients are set to carry this much. Intake's limits keep every event well below it. */
    public static final int MAX_EVENT_BYTES = 4 * 1024 * 1024;

    static {
        ClassSecurityValidator.setGlobal(ClassSecurityValidator.composite(
                ClassSecurityValidator.getGlobal(),
                type -> type.getPackageName().equals("dev.bugline.events")));
        // A damaged length must fail the one record, not exhaust the heap.
        for (String limit : List.of(
                SystemLimitException.MAX_STRING_LENGTH_PROPERTY,
                SystemLimitException.MAX_BYTES_LENGTH_PROPERTY,
                SystemLimitException.MAX_COLLECTION_LENGTH_PROPERTY)) {
            System.getProperties().putIfAbsent(limit, String.valueOf(MAX_EVENT_BYTES));
        }
    }
}
