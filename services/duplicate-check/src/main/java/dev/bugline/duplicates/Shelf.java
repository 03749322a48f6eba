package dev.bugline.duplicates;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.bugline.events.KnownProblem;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.avro.Schema;
import org.apache.avro.SchemaNormalization;
import org.apache.avro.message.BinaryMessageDecoder;
import org.apache.avro.message.BinaryMessageEncoder;
import org.apache.avro.specific.SpecificData;
import org.apache.avro.specific.SpecificRecord;
import org.jspecify.annotations.Nullable;

/**
 * Avro records in a store. The changelog outlives a release, so each value names the schema that wrote it, and the store
 * holds those schemas too.
 */
final class Shelf {
    private static final int CACHED_PROBLEMS = 40_000;

    private final Store store;
    private final Map<Class<?>, BinaryMessageEncoder<SpecificRecord>> encoders = new HashMap<>();
    private final Map<Class<?>, BinaryMessageDecoder<SpecificRecord>> decoders = new HashMap<>();

    /** Each report reads ten candidates' problems, mostly recent ones. A step that is aborted is replaced, and this with it. */
    private final Cache<String, SpecificRecord> problems = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumSize(CACHED_PROBLEMS)
            .build();

    Shelf(Store store) {
        this.store = store;
    }

    <T extends SpecificRecord> Optional<T> find(String key, Class<T> type) {
        SpecificRecord cached = problems.getIfPresent(key);
        if (cached != null) {
            return Optional.of(type.cast(cached));
        }
        Optional<T> found = read(key, type);
        found.ifPresent(record -> cache(key, record));
        return found;
    }

    void put(String key, Optional<SpecificRecord> value) {
        store.put(key, value.map(this::encode).orElse(null));
        value.ifPresentOrElse(record -> cache(key, record), () -> problems.invalidate(key));
    }

    private void cache(String key, SpecificRecord record) {
        if (record instanceof KnownProblem) {
            problems.put(key, record);
        }
    }

    private <T extends SpecificRecord> Optional<T> read(String key, Class<T> type) {
        byte[] value = store.get(key);
        if (value == null) {
            return Optional.empty();
        }
        try {
            return Optional.of(
                    type.cast(decoders.computeIfAbsent(type, this::decoder).decode(value)));
        } catch (IOException e) {
            throw new IllegalStateException("The stored " + key + " is damaged", e);
        }
    }

    private byte[] encode(SpecificRecord record) {
        try {
            ByteBuffer encoded = encoders.computeIfAbsent(record.getClass(), unused -> encoder(record.getSchema()))
                    .encode(record);
            byte[] bytes = new byte[encoded.remaining()];
            encoded.get(bytes);
            return bytes;
        } catch (IOException e) {
            throw new IllegalStateException("Writing to memory failed", e);
        }
    }

    private BinaryMessageEncoder<SpecificRecord> encoder(Schema schema) {
        String key = schemaKey(SchemaNormalization.parsingFingerprint64(schema));
        if (store.get(key) == null) {
            store.put(key, schema.toString().getBytes(UTF_8));
        }
        return new BinaryMessageEncoder<>(SpecificData.getForSchema(schema), schema, false);
    }

    private BinaryMessageDecoder<SpecificRecord> decoder(Class<?> type) {
        SpecificData model = SpecificData.getForClass(type);
        return new BinaryMessageDecoder<>(model, model.getSchema(type), this::schemaOf);
    }

    private @Nullable Schema schemaOf(long fingerprint) {
        byte[] text = store.get(schemaKey(fingerprint));
        return text == null ? null : new Schema.Parser().parse(new String(text, UTF_8));
    }

    private static String schemaKey(long fingerprint) {
        return "schema/" + Long.toHexString(fingerprint);
    }
}
