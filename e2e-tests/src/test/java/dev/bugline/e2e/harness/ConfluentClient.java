package dev.bugline.e2e.harness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bugline.events.RawDocument;
import dev.bugline.platform.domain.Events;
import dev.bugline.platform.kafka.Cluster;
import dev.bugline.platform.kafka.Records;
import dev.bugline.schemas.Topic;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import org.apache.flink.avro.registry.confluent.shaded.io.confluent.kafka.schemaregistry.client.CachedSchemaRegistryClient;
import org.apache.flink.avro.shaded.org.apache.avro.Schema;
import org.apache.flink.avro.shaded.org.apache.avro.generic.GenericDatumReader;
import org.apache.flink.avro.shaded.org.apache.avro.generic.GenericDatumWriter;
import org.apache.flink.avro.shaded.org.apache.avro.generic.GenericRecord;
import org.apache.flink.avro.shaded.org.apache.avro.io.DecoderFactory;
import org.apache.flink.avro.shaded.org.apache.avro.io.EncoderFactory;
import org.apache.flink.formats.avro.registry.confluent.ConfluentSchemaRegistryCoder;

/** Confluent's own registry client, as Flink bundles it, with a copy of Avro that shares nothing with ours. */
public final class ConfluentClient {
    private final CachedSchemaRegistryClient registry;

    public ConfluentClient(String url, String credentials) {
        registry = new CachedSchemaRegistryClient(
                url, 100, Map.of("basic.auth.credentials.source", "USER_INFO", "basic.auth.user.info", credentials));
    }

    public CachedSchemaRegistryClient registry() {
        return registry;
    }

    public GenericRecord decode(byte[] value) {
        try {
            InputStream in = new ByteArrayInputStream(value);
            Schema schema = new ConfluentSchemaRegistryCoder(registry).readSchema(in);
            return new GenericDatumReader<GenericRecord>(schema)
                    .read(null, DecoderFactory.get().binaryDecoder(in, null));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Registers the schema, and encodes a record given in Avro's JSON form. */
    public byte[] encode(String subject, String schemaText, String json) throws IOException {
        Schema schema = new Schema.Parser().parse(schemaText);
        GenericRecord record = new GenericDatumReader<GenericRecord>(schema)
                .read(null, DecoderFactory.get().jsonDecoder(schema, json));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new ConfluentSchemaRegistryCoder(subject, registry).writeSchema(schema, out);
        new GenericDatumWriter<GenericRecord>(schema)
                .write(record, EncoderFactory.get().directBinaryEncoder(out, null));
        return out.toByteArray();
    }

    /** Decodes every record on the log, checks it against our reading, and returns the topics that had any. */
    public Set<Topic> decodeAll(Cluster cluster) {
        Set<Topic> decoded = EnumSet.noneOf(Topic.class);
        for (Topic topic : Topic.values()) {
            Records.readAll(cluster, topic, (record, event) -> {
                if (!(event instanceof RawDocument)) {
                    GenericRecord theirs = decode(record.value());
                    assertThat(theirs.getSchema().getFullName())
                            .isEqualTo(event.getSchema().getFullName());
                    if (theirs.hasField("envelope")) {
                        assertThat(((GenericRecord) theirs.get("envelope")).get("id"))
                                .hasToString(Events.envelope(event).getId());
                    }
                    decoded.add(topic);
                }
            });
        }
        return decoded;
    }
}
