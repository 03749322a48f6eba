package dev.bugline.duplicates;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The store of a run with no Kafka, which is forgotten at its end. */
final class MemoryStore implements Store {
    private final Map<String, byte[]> values = new HashMap<>();

    @Override
    public byte @Nullable [] get(String key) {
        return values.get(key);
    }

    @Override
    public void put(String key, byte @Nullable [] value) {
        values.compute(key, (unused, old) -> value);
    }
}
