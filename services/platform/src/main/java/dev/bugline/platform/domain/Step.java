package dev.bugline.platform.domain;

import java.util.List;
import org.apache.avro.specific.SpecificRecord;

/**
 * What a stage does with one event. An exception sends that event to dead letters, except an {@link
 * java.io.UncheckedIOException} or one of Kafka's, which mean that the worker is at fault and the event is tried again.
 */
@FunctionalInterface
public interface Step extends AutoCloseable {
    /** Returns the events for the stage's output topic, in order. Returning the input itself passes it on. */
    List<SpecificRecord> apply(SpecificRecord event, Stamper stamper);

    @Override
    default void close() {}
}
