package dev.bugline.platform.domain.scrub;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import java.util.List;

/**
 * Takes secrets and home folders out of text, and keeps its lines. Scrubbing the result again changes nothing. Safe for
 * many threads.
 */
public final class Scrubber {
    /** What stands for a secret. A bare word means nothing in CommonMark, JSON, XML, YAML or a URL. */
    public static final String REDACTED = "REDACTED";

    // A replacement can change how its neighbours read, so changed text is read again.
    private static final int MAX_PASSES = 8;

    private final List<Pattern> extraPatterns;

    /** The patterns are in RE2's syntax. They see the same text as the built-in rules, and so can only add to them. */
    public Scrubber(List<String> extraPatterns) {
        this.extraPatterns = extraPatterns.stream()
                .map(pattern -> Pattern.compile(pattern, Pattern.MULTILINE))
                .toList();
    }

    public String scrub(String text) {
        String current = text;
        for (int pass = 0; pass < MAX_PASSES; pass++) {
            String next = find(current).apply();
            if (next.equals(current)) {
                break;
            }
            current = next;
        }
        return current;
    }

    Scan find(String text) {
        Scan scan = new Scan(text);
        Triggers.fire(scan);
        for (Pattern pattern : extraPatterns) {
            Matcher matcher = pattern.matcher(text);
            while (matcher.find()) {
                scan.redactWithEarlierRedactions(matcher.start(), matcher.end());
            }
        }
        JsonStrings.find(scan, this::find);
        return scan;
    }
}
