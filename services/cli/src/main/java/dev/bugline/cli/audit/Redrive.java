package dev.bugline.cli.audit;

import dev.bugline.cli.runtime.Environment;
import dev.bugline.cli.runtime.Pipeline;
import dev.bugline.events.DeadLetterRedriven;
import dev.bugline.events.DeadLettered;
import dev.bugline.events.Envelope;
import dev.bugline.platform.domain.Stamper;
import dev.bugline.platform.kafka.Cluster;
import dev.bugline.platform.kafka.Records;
import dev.bugline.schemas.Topic;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.avro.Schema;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Puts a dead letter's record on its topic again, as it was but for a new envelope. */
final class Redrive {
    private Redrive() {}

    /** Returns why it cannot be done, if it cannot. */
    static Optional<String> send(Pipeline pipeline, DeadLettered letter) {
        Cluster cluster = pipeline.cluster();
        Optional<ConsumerRecord<String, byte[]>> found = Optional.of(letter.getSource())
                .filter(source ->
                        Stream.of(Topic.values()).anyMatch(topic -> source.startsWith(cluster.name(topic) + "/")))
                .flatMap(source -> Records.at(cluster, source));
        if (found.isEmpty()) {
            return Optional.of("its record is not on the log. Mend the input and submit it again.");
        }
        Optional<SpecificRecord> event = Records.readable(cluster, found.get());
        if (event.isEmpty()) {
            return Optional.of("its record still cannot be decoded.");
        }
        Environment environment = pipeline.environment();
        Stamper stamper = environment
                .stamps()
                .after(Envelope.newBuilder(letter.getEnvelope())
                        .setActor(environment.actor())
                        .build());
        Schema.Field envelope = event.get().getSchema().getField("envelope");
        ProducerRecord<String, byte[]> again =
                new ProducerRecord<>(found.get().topic(), found.get().value());
        if (envelope != null) {
            event.get().put(envelope.pos(), stamper.next());
            again = cluster.record(cluster.topic(found.get().topic()), event.get());
        }
        cluster.sendTogether(List.of(
                cluster.record(Topic.DEAD_LETTERS, new DeadLetterRedriven(stamper.next(), letter.getSource())), again));
        return Optional.empty();
    }
}
