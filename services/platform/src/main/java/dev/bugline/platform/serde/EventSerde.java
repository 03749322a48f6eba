package dev.bugline.platform.serde;

import dev.bugline.events.RawDocument;
import dev.bugline.schemas.Topic;
import dev.bugline.schemas.TrustedRecord;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.avro.Schema;
import org.apache.avro.io.DatumReader;
import org.apache.avro.specific.SpecificRecord;

/**
 * Confluent's wire format: a zero byte, the schema's id in four bytes, then Avro. A topic holds several kinds of event,
 * so subjects are named as Confluent's TopicRecordNameStrategy does. Safe for many threads.
 */
public final class EventSerde {
    public static final int HEADER_BYTES = 5;

    private record Reading(Topic topic, int id) {}

    private final SchemaIds ids;
    private final String prefix;
    private final Map<String, Integer> idsBySubject = new ConcurrentHashMap<>();
    private final Map<Reading, DatumReader<SpecificRecord>> readers = new ConcurrentHashMap<>();

    public EventSerde(SchemaIds ids, String topicPrefix) {
        this.ids = ids;
        this.prefix = topicPrefix;
    }

    public SchemaIds ids() {
        return ids;
    }

    public static String subject(String prefix, Topic topic, Schema schema) {
        return prefix + topic.suffix() + "-" + schema.getFullName();
    }

    public byte[] serialize(Topic topic, SpecificRecord event) {
        Schema schema = event.getSchema();
        String subject = subject(prefix, topic, schema);
        int id = idsBySubject.computeIfAbsent(subject, unused -> ids.idOf(subject, own(topic, schema)));
        ByteArrayOutputStream out = new ByteArrayOutputStream(2048);
        out.writeBytes(
                ByteBuffer.allocate(HEADER_BYTES).put((byte) 0).putInt(id).array());
        Avro.write(event, out);
        if (out.size() > TrustedRecord.MAX_EVENT_BYTES) {
            throw new IllegalArgumentException("%s takes %,d bytes; an event can carry %,d"
                    .formatted(schema.getName(), out.size(), TrustedRecord.MAX_EVENT_BYTES));
        }
        return out.toByteArray();
    }

    /** Throws {@link UncheckedIOException} when the registry is at fault, and anything else when the value is. */
    public SpecificRecord deserialize(Topic topic, byte[] value) {
        if (topic == Topic.REPORTS_RAW && (value.length == 0 || value[0] != 0)) {
            return new RawDocument(ByteBuffer.wrap(value));
        }
        return Avro.read(readers.computeIfAbsent(new Reading(topic, idIn(value)), this::reader), value, HEADER_BYTES);
    }

    public static int idIn(byte[] value) {
        if (value.length < HEADER_BYTES || value[0] != 0) {
            throw new IllegalArgumentException(
                    "The value is not in Confluent's wire format (a zero byte, a schema id, Avro)");
        }
        return ByteBuffer.wrap(value).getInt(1);
    }

    private DatumReader<SpecificRecord> reader(Reading reading) {
        Schema written = ids.schemaOf(reading.id())
                .orElseThrow(() ->
                        new IllegalArgumentException("No %s schema has the id %d".formatted(ids.kind(), reading.id())));
        return Avro.reader(written, own(reading.topic(), written));
    }

    private static Schema own(Topic topic, Schema schema) {
        return topic.schemas().stream()
                .filter(known -> known.getFullName().equals(schema.getFullName()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "%s does not belong on %s".formatted(schema.getFullName(), topic.suffix())));
    }
}
