package dev.bugline.platform.stage;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import dev.bugline.events.DeadLettered;
import dev.bugline.events.RawDocument;
import dev.bugline.events.RawReport;
import dev.bugline.platform.domain.Events;
import dev.bugline.platform.domain.Failures;
import dev.bugline.platform.domain.Stamper;
import dev.bugline.platform.domain.Step;
import dev.bugline.platform.kafka.Cluster;
import dev.bugline.schemas.Topic;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs a step on one record, and turns whatever is wrong with that record into a dead letter. */
final class DeadLetters {
    private static final Logger LOG = LoggerFactory.getLogger(DeadLetters.class);
    private static final int CONTENT_CHARACTERS = 16_384;
    private static final int REASON_CHARACTERS = 1_000;

    private DeadLetters() {}

    /** Returns the step's events or one dead letter, never a part of each. A tombstone gives nothing. */
    static List<ProducerRecord<String, byte[]>> guard(
            StageContext context, Topic input, Topic output, Step step, String place, byte @Nullable [] value) {
        if (value == null) {
            return List.of();
        }
        Cluster cluster = context.cluster();
        SpecificRecord event = null;
        try {
            event = cluster.serde().deserialize(input, value);
            return step.apply(event, stamper(context, event)).stream()
                    .map(effect -> cluster.record(effect instanceof DeadLettered ? Topic.DEAD_LETTERS : output, effect))
                    .toList();
        } catch (UncheckedIOException | KafkaException e) {
            throw e;
        } catch (RuntimeException | StackOverflowError | AssertionError e) {
            context.pulse().countDeadLetter();
            LOG.warn("{} sends {} to dead letters", context.worker(), place, e);
            // The whole is scrubbed before it is cut, since half of a secret would not be recognised.
            String content = context.scrubber().scrub(text(event, value));
            DeadLettered letter = new DeadLettered(
                    stamper(context, event).next(),
                    context.stage(),
                    place,
                    Ascii.truncate(context.scrubber().scrub(Failures.describe(e)), REASON_CHARACTERS, "…"),
                    Ascii.truncate(content, CONTENT_CHARACTERS, "…"));
            return List.of(cluster.record(Topic.DEAD_LETTERS, letter));
        } finally {
            context.pulse().countRecord();
        }
    }

    /** A raw record's strings stand as they are in its bytes; as JSON, their escapes could hide a secret from the scrubber. */
    private static String text(@Nullable SpecificRecord event, byte[] value) {
        return event == null || event instanceof RawDocument || event instanceof RawReport
                ? new String(value, UTF_8)
                : event.toString();
    }

    private static Stamper stamper(StageContext context, @Nullable SpecificRecord cause) {
        return cause == null || cause.getSchema().getField("envelope") == null
                ? context.stamps().first()
                : context.stamps().after(Events.envelope(cause));
    }
}
