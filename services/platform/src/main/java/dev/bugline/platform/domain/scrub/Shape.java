package dev.bugline.platform.domain.scrub;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A secret known by its form: a pattern that starts at a trigger, and whose groups are the secret. */
final class Shape implements Rule {
    private final String triggers;
    private final String regex;
    // Compiled on first use. Threads that race here compile the same immutable pattern.
    private volatile @Nullable Pattern pattern;

    Shape(String commaSeparatedTriggers, String regex) {
        this.triggers = commaSeparatedTriggers;
        this.regex = regex;
    }

    String triggers() {
        return triggers;
    }

    @Override
    public void apply(Scan scan, int triggerStart) {
        if (scan.isInsideLongRemoval(triggerStart)) {
            return;
        }
        Pattern compiled = pattern;
        if (compiled == null) {
            compiled = Pattern.compile(regex);
            pattern = compiled;
        }
        Matcher match = scan.match(compiled, triggerStart);
        for (int group = 1; match != null && group <= match.groupCount(); group++) {
            if (match.group(group) != null && !Values.isPlaceholder(match.group(group))) {
                scan.redact(match.start(group), match.end(group));
            }
        }
    }
}
