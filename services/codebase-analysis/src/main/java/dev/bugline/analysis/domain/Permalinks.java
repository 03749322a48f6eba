package dev.bugline.analysis.domain;

import com.google.common.escape.Escaper;
import com.google.common.net.PercentEscaper;
import dev.bugline.platform.domain.scrub.Scrubber;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Addresses of files at one commit, on a host whose layout is known. The origin's user and password are left out. */
public final class Permalinks {
    public static final Permalinks NONE = new Permalinks(null, "", "");

    private static final int LONGEST_ORIGIN = 500;
    private static final Escaper PATH = new PercentEscaper("-._~/", false);
    private static final Pattern ORIGIN = Pattern.compile("(?:(?<scheme>https?|ssh|git)://)?(?:[^/]*@)?"
            + "(?<host>[\\w.-]+\\.[A-Za-z]+)(?<port>:\\d+(?=/))?[:/]/?(?<name>[\\w.-]+(?:/[\\w.-]+?)+?)(?:\\.git)?/?");

    private final @Nullable String base;
    private final String lineMark;
    private final String endMark;

    private Permalinks(@Nullable String base, String lineMark, String endMark) {
        this.base = base;
        this.lineMark = lineMark;
        this.endMark = endMark;
    }

    /** The prefix is the subfolder that paths are relative to. */
    public static Permalinks of(String origin, String commit, String prefix) {
        Matcher parts = ORIGIN.matcher(origin);
        if (origin.length() > LONGEST_ORIGIN || !parts.matches()) {
            return NONE;
        }
        String host = parts.group("host").toLowerCase(Locale.ROOT).replaceFirst("^(?:alt)?ssh\\.", "");
        String port = "https".equals(parts.group("scheme")) && parts.group("port") != null ? parts.group("port") : "";
        String site = "https://" + host + port + "/" + parts.group("name");
        String place = commit + "/" + PATH.escape(prefix);
        if (host.startsWith("github.")) {
            return new Permalinks(site + "/blob/" + place, "#L", "-L");
        }
        if (host.startsWith("gitlab.")) {
            return new Permalinks(site + "/-/blob/" + place, "#L", "-");
        }
        if (host.equals("bitbucket.org")) {
            return new Permalinks(site + "/src/" + place, "#lines-", ":");
        }
        return host.equals("codeberg.org") ? new Permalinks(site + "/src/commit/" + place, "#L", "-L") : NONE;
    }

    /** No links, if the address holds something that must be redacted. */
    public Permalinks unlessScrubbed(Scrubber scrubber) {
        return base == null || scrubber.scrub(base).equals(base) ? this : NONE;
    }

    public @Nullable String to(String path, @Nullable Integer line, @Nullable Integer endLine) {
        String lines = line == null ? "" : lineMark + line + (endLine == null ? "" : endMark + endLine);
        return base == null ? null : base + PATH.escape(path) + lines;
    }
}
