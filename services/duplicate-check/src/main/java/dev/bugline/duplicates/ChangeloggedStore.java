package dev.bugline.duplicates;

import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.state.KeyValueStore;
import org.apache.kafka.streams.state.StoreBuilder;
import org.apache.kafka.streams.state.Stores;
import org.jspecify.annotations.Nullable;

/** A Kafka Streams store on disk. Its writes commit with the decisions that they belong to. */
record ChangeloggedStore(KeyValueStore<String, byte[]> values) implements Store {
    static final String NAME = "triage";

    static StoreBuilder<KeyValueStore<String, byte[]>> builder() {
        return Stores.keyValueStoreBuilder(Stores.persistentKeyValueStore(NAME), Serdes.String(), Serdes.ByteArray());
    }

    static Store of(ProcessorContext<?, ?> task) {
        return new ChangeloggedStore(task.getStateStore(NAME));
    }

    @Override
    public byte @Nullable [] get(String key) {
        return values.get(key);
    }

    @Override
    public void put(String key, byte @Nullable [] value) {
        values.put(key, value);
    }
}
