package dev.bugline.platform.settings;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Ids;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The checked value of every setting. */
public final class Settings {
    private final Collection<Setting<?>> declared;
    private final List<Layer> layers;
    private final Map<String, Object> values = new HashMap<>();
    private final Map<String, String> decisive = new TreeMap<>();
    private final String digest;

    private Settings(Collection<Setting<?>> declared, List<Layer> layers) {
        this.declared = declared;
        this.layers = layers;
        for (Setting<?> setting : declared) {
            layers.stream()
                    .filter(layer -> layer.values().containsKey(setting.name()))
                    .findFirst()
                    .ifPresent(layer -> {
                        Object value = layer.read(setting);
                        values.put(setting.name(), value);
                        if (setting.is(Setting.Trait.DECISIVE)) {
                            decisive.put(
                                    setting.name(),
                                    value instanceof Path file
                                            ? content(setting, file)
                                            : String.valueOf(layer.values().get(setting.name())));
                        }
                    });
        }
        digest = Ids.brief(Ids.of("d", decisive.toString()));
    }

    /** Settings from names and values as a user would write them; the rest keep their defaults. */
    public static Settings of(Collection<Setting<?>> declared, Map<String, ?> values) {
        return resolve(declared, List.of(Layer.of("the given settings", true, values, declared)));
    }

    /** Takes each setting from the first layer that has it, and fails on the first bad value. */
    public static Settings resolve(Collection<Setting<?>> declared, List<Layer> layers) {
        return new Settings(declared, layers);
    }

    /** The settings that {@link #decisive} gave, with their files written into the scratch folder. */
    public Settings asRecorded(Map<String, String> recorded, Path scratch) {
        Map<String, JsonNode> nodes = new HashMap<>();
        try {
            for (Setting<?> setting : declared) {
                String text = setting.is(Setting.Trait.DECISIVE) ? recorded.get(setting.name()) : null;
                if (text != null && setting.type().hasRawClass(Path.class)) {
                    Path file = Files.write(
                            Files.createTempFile(scratch, "setting", ""),
                            Base64.getDecoder().decode(text));
                    nodes.put(setting.name(), TextNode.valueOf(file.toString()));
                } else if (text != null) {
                    nodes.put(setting.name(), new ObjectMapper().readTree(text));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return resolve(declared, List.of(new Layer("the log", nodes)));
    }

    /** These settings with a file's over them, for a trial that sends nothing. */
    public Settings overriddenBy(Path file) {
        return resolve(
                declared,
                Stream.concat(Stream.of(Layer.ofFile(file, true, declared)), layers.stream())
                        .toList());
    }

    /** Each setting that bears on decisions and was set: its value in JSON or, for a file, its content in Base64. */
    public Map<String, String> decisive() {
        return Collections.unmodifiableMap(decisive);
    }

    private static String content(Setting<?> setting, Path file) {
        try {
            return Base64.getEncoder().encodeToString(Files.readAllBytes(file));
        } catch (IOException e) {
            throw new BuglineException(
                    "%s: %s cannot be read (%s)"
                            .formatted(setting.name(), file, e.getClass().getSimpleName()),
                    e);
        }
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
