package dev.bugline.platform.settings;

import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Ids;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The checked value of every setting. */
public final class Settings {
    private final Map<String, Object> values;
    private final String digest;

    private Settings(Map<String, Object> values, String digest) {
        this.values = values;
        this.digest = digest;
    }

    /** Settings from names and values as a user would write them; the rest keep their defaults. */
    public static Settings of(Collection<Setting<?>> declared, Map<String, ?> values) {
        return resolve(declared, List.of(Layer.of("the given settings", true, values, declared)));
    }

    /** Takes each setting from the first layer that has it, and fails on the first bad value. */
    public static Settings resolve(Collection<Setting<?>> declared, List<Layer> layers) {
        Map<String, Object> values = new HashMap<>();
        Map<String, String> decisive = new TreeMap<>();
        for (Setting<?> setting : declared) {
            layers.stream()
                    .filter(layer -> layer.values().containsKey(setting.name()))
                    .findFirst()
                    .ifPresent(layer -> values.put(setting.name(), layer.read(setting)));
            if (setting.is(Setting.Trait.DECISIVE)) {
                decisive.put(setting.name(), String.valueOf(values.getOrDefault(setting.name(), setting.fallback())));
            }
        }
        return new Settings(values, Ids.brief(Ids.of("d", decisive.toString())));
    }

    public <T> Optional<T> find(Setting<T> setting) {
        @SuppressWarnings("unchecked") // Layer.read gave it the setting's type.
        T value = (T) values.get(setting.name());
        return Optional.ofNullable(value == null ? setting.fallback() : value);
    }

    public <T> T get(Setting<T> setting) {
        return find(setting)
                .orElseThrow(() -> new BuglineException("%s is not set. Set %s. %s"
                        .formatted(setting.name(), setting.variable(), setting.description())));
    }

    /** Changes whenever a setting that bears on decisions does. */
    public String digest() {
        return digest;
    }
}
