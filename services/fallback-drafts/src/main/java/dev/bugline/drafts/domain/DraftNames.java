package dev.bugline.drafts.domain;

import com.google.common.base.Strings;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The plugin's {@code draft-YYYY-MM-DD-HHmm.md}, with the start of the problem's id before the extension. */
public final class DraftNames {
    private static final int ID_DIGITS = 16;
    private static final DateTimeFormatter MINUTE = DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmm", Locale.ROOT);
    private static final Pattern NAME = Pattern.compile("draft-[0-9-]{15}-([0-9a-f]{" + ID_DIGITS + "})\\.md");

    private DraftNames() {}

    public static String name(String problemId, Instant at, ZoneId zone) {
        return "draft-" + MINUTE.format(at.atZone(zone)) + "-" + tag(problemId) + ".md";
    }

    /** The part of the name that stands for the problem. */
    public static String tag(String problemId) {
        return Strings.padEnd(problemId.replaceAll("[^0-9a-f]", ""), ID_DIGITS, '0')
                .substring(0, ID_DIGITS);
    }

    public static Optional<String> tagIn(String name) {
        return Optional.of(NAME.matcher(name)).filter(Matcher::matches).map(found -> found.group(1));
    }
}
