package dev.bugline.platform.serde;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.avro.Schema;
import org.apache.avro.SchemaNormalization;
import org.apache.avro.io.BinaryEncoder;
import org.apache.avro.io.DatumReader;
import org.apache.avro.io.DatumWriter;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.io.EncoderFactory;
import org.apache.avro.specific.SpecificData;
import org.apache.avro.specific.SpecificDatumReader;
import org.apache.avro.specific.SpecificDatumWriter;
import org.apache.avro.specific.SpecificRecord;

/** Avro's binary encoding of the generated classes, with no header. Local stores use it as it is. */
public final class Avro {
    private static final Map<String, DatumWriter<SpecificRecord>> WRITERS = new ConcurrentHashMap<>();
    private static final Map<Class<?>, DatumReader<SpecificRecord>> READERS = new ConcurrentHashMap<>();

    private Avro() {}

    public static byte[] encode(SpecificRecord record) {
        ByteArrayOutputStream out = new ByteArrayOutputStream(1024);
        write(record, out);
        return out.toByteArray();
    }

    /** Reads bytes that this release wrote. */
    public static <T extends SpecificRecord> T decode(Class<T> type, byte[] bytes) {
        DatumReader<SpecificRecord> reader = READERS.computeIfAbsent(type, unused -> {
            Schema schema = SpecificData.get().getSchema(type);
            return reader(schema, schema);
        });
        return type.cast(read(reader, bytes, 0));
    }

    /** Changes with the encoding of any of the schemas, so that a store knows when to rebuild. */
    public static String fingerprint(Schema... schemas) {
        return Long.toHexString(Arrays.stream(schemas)
                .mapToLong(SchemaNormalization::parsingFingerprint64)
                .sum());
    }

    static void write(SpecificRecord record, ByteArrayOutputStream out) {
        Schema schema = record.getSchema();
        BinaryEncoder encoder = EncoderFactory.get().binaryEncoder(out, null);
        try {
            WRITERS.computeIfAbsent(
                            schema.getFullName(),
                            unused -> new SpecificDatumWriter<>(schema, SpecificData.getForSchema(schema)))
                    .write(record, encoder);
            encoder.flush();
        } catch (IOException e) {
            throw new IllegalStateException("Writing to memory failed", e);
        }
    }

    static DatumReader<SpecificRecord> reader(Schema written, Schema wanted) {
        return new SpecificDatumReader<>(written, wanted, SpecificData.getForSchema(wanted));
    }

    static SpecificRecord read(DatumReader<SpecificRecord> reader, byte[] bytes, int offset) {
        try {
            return reader.read(null, DecoderFactory.get().binaryDecoder(bytes, offset, bytes.length - offset, null));
        } catch (IOException e) {
            throw new IllegalArgumentException("The value ends early or is not the Avro that its schema describes", e);
        }
    }
}
