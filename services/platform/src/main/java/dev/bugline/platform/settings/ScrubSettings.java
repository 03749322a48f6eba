package dev.bugline.platform.settings;

import com.fasterxml.jackson.core.type.TypeReference;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import dev.bugline.platform.domain.scrub.Scrubber;
import java.util.List;

/** What is scrubbed beyond the built-in rules, which no setting weakens. */
public final class ScrubSettings {
    public static final Setting<List<String>> PATTERNS = Setting.of(
                    "scrub.patterns",
                    new TypeReference<List<String>>() {},
                    "Further regular expressions, in RE2's syntax, whose matches are redacted.")
            .withDefault(List.of())
            .mustBe(
                    "regular expressions in RE2's syntax (no look-around or back-reference) that do not match empty text",
                    patterns -> patterns.stream().allMatch(ScrubSettings::isUsable));

    public static final List<Setting<?>> ALL = List.of(PATTERNS);

    private ScrubSettings() {}

    public static Scrubber scrubber(Settings settings) {
        return new Scrubber(settings.get(PATTERNS));
    }

    private static boolean isUsable(String pattern) {
        try {
            return !Pattern.matches(pattern, "");
        } catch (PatternSyntaxException e) {
            return false;
        }
    }
}
