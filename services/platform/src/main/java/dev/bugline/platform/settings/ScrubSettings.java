package dev.bugline.platform.settings;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.bugline.platform.domain.scrub.Scrubber;
import java.util.List;

/** What is scrubbed beyond the built-in rules. */
public final class ScrubSettings {
    public static final Setting<List<String>> PATTERNS = Setting.of(
                    "scrub.patterns", new TypeReference<List<String>>() {}, "Further regular expressions to redact.")
            .withDefault(List.of());

    public static final List<Setting<?>> ALL = List.of(PATTERNS);

    private ScrubSettings() {}

    public static Scrubber scrubber(Settings settings) {
        return new Scrubber(settings.get(PATTERNS));
    }
}
