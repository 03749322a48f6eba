package dev.bugline.platform.domain.scrub;

import java.util.List;
import java.util.regex.Pattern;

/** Takes secrets and home folders out of text. Safe for many threads. */
public final class Scrubber {
    private static final Pattern HOME = Pattern.compile("(?:/home|/Users)/[^/\\s]+");
    private static final Pattern ASSIGNMENT =
            Pattern.compile("(?i)((?:password|secret|token|api_key)=|Bearer )[^\\s&]+");

    private final List<Pattern> extra;

    public Scrubber(List<String> extraPatterns) {
        this.extra = extraPatterns.stream().map(Pattern::compile).toList();
    }

    public String scrub(String text) {
        String clean = ASSIGNMENT.matcher(HOME.matcher(text).replaceAll("~")).replaceAll("$1[redacted]");
        for (Pattern pattern : extra) {
            clean = pattern.matcher(clean).replaceAll("[redacted]");
        }
        return clean;
    }
}
