package dev.bugline.jira.domain;

import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Longs;
import dev.bugline.events.IssueRef;
import java.net.URI;
import java.util.Locale;
import java.util.regex.Pattern;

/** A site and one of its projects. */
public record Destination(String site, String project) {
    private static final Pattern PAGE = Pattern.compile("/(?:browse|secure|projects|issues|rest)(?:/.*)?$|/+$");

    /** Takes the address of any page of the site, as people paste it. */
    public static String site(URI url) {
        String scheme = url.getScheme().toLowerCase(Locale.ROOT);
        String host = url.getHost().toLowerCase(Locale.ROOT);
        boolean usualPort = url.getPort() < 0 || url.getPort() == (scheme.equals("https") ? 443 : 80);
        String path = host.endsWith(".atlassian.net")
                ? ""
                : PAGE.matcher(url.getRawPath()).replaceFirst("");
        return scheme + "://" + host + (usualPort ? "" : ":" + url.getPort()) + path;
    }

    public static Destination of(URI url, String project) {
        return new Destination(site(url), project.toUpperCase(Locale.ROOT));
    }

    /** The project's page, which also names the destination on the log and in settings. */
    public String address() {
        return browse(project);
    }

    public IssueRef issue(String id, String key) {
        return new IssueRef(id, key, browse(key));
    }

    public String key(long number) {
        return project + "-" + number;
    }

    /** The number in a key of this project; 0 for a key of another. */
    public long number(String key) {
        return key.startsWith(project + "-")
                ? requireNonNullElse(Longs.tryParse(key.substring(project.length() + 1)), 0L)
                : 0;
    }

    private String browse(String key) {
        return site + "/browse/" + key;
    }
}
