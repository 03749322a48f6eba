package dev.bugline.duplicates;

import org.jspecify.annotations.Nullable;

/** All that the stage remembers, as bytes by key. */
interface Store {
    byte @Nullable [] get(String key);

    /** Null removes the key. */
    void put(String key, byte @Nullable [] value);
}
