package dev.bugline.platform.domain.scrub;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns the path of a person's home folder into a tilde. */
final class HomeFolders {
    private static final String SLASH = "(?:\\\\{0,7}+/|\\\\{1,8}+)";
    private static final Pattern PARENT = Pattern.compile("(?i)[/\\\\](home|users|documents and settings)" + SLASH);
    // All that may stand between the start of a path and "home" or "Users".
    private static final Pattern ROOT = Pattern.compile("(?:(?<![\\p{L}\\p{N}_./\\\\~#)\\]}%@-])(?<!/\\*|/\\*\\*)"
            + "|(?<=\\\\[nrt]|[\\[;]\\d{1,2}m|[\\s\"']-[A-Za-z]|\\{code}|\\{noformat}|://|:///|file://localhost|/@fs|\\\\\\?\\\\{1,2}|\\.\\.\\.|\\s_)|(?<=@)(?=/Users))"
            + "(?:(?<drive>/?[A-Za-z](?::|%3[Aa])|(?:/mnt|/cygdrive|/host_mnt|/run/desktop/mnt/host)?/[a-z])"
            + "|[/\\\\]{2,8}+wsl(?:\\$|\\.localhost)" + SLASH + "[\\w.-]{1,32}+"
            + "|/(?:var|usr|export|host_mnt|System/Volumes/Data|Volumes/[\\w ]{1,24}+))?\\\\{0,7}");
    private static final int LONGEST_ROOT = 56;
    private static final String WORD =
            "[\\p{L}\\p{N}_](?:[\\p{L}\\p{M}\\p{N}_@+~-]|%\\p{XDigit}{2}|[.'](?=[\\p{L}\\p{N}])){0,64}+";
    private static final Pattern UNIX_NAME = Pattern.compile(WORD);
    // Words after a space belong to the name only if the path plainly goes on, or ends, after them.
    private static final Pattern WINDOWS_NAME = Pattern.compile(WORD + "(?:"
            + "(?:\\.? (?:(?=[\\p{Lu}\\d])" + WORD
            + "|de|del|la|van|von|der|y|\\(\\w{1,20}\\))){1,4}(?=[/\\\\\"'`;\\r\\n]|$)"
            + "| " + WORD + "(?=[/\\\\]))?");
    // A command's next argument may be a relative path, so the usual folders of a project are no part of a name.
    private static final Pattern MAC_NAME = Pattern.compile(WORD
            + "(?:(?:\\\\? (?:\\p{Lu}\\p{L}{1,24}+|de|del|la|van|von|der|y)){0,3}"
            + "\\\\? (?!(?:and|src|lib|bin|build|dist|target|tests?|docs|app)/)\\p{L}[\\p{L}\\p{M}'-]{1,24}+(?=/))?");
    private static final Pattern NOBODYS = Pattern.compile(
            "(?i)shared(?: .+)?|public|default(?: user)?|all users|linuxbrew|redacted|.+\\.(?:html?|php|aspx?|jsp|[jt]sx?|vue|css|png|svg|md)");
    // These give a home away wherever it is mounted, and in any letter case.
    private static final Pattern PERSONAL_FOLDER =
            Pattern.compile(SLASH + "(?:Library|Documents|Desktop|Downloads|(?i:AppData)|\\.[a-z]\\w{1,20}+)[/\\\\]");
    private static final Pattern WEB_ADDRESS = Pattern.compile(
            "(?:https?://[^\\s\"'<>]{0,200}[=:]|\\b(?:GET|POST|PUT|PATCH|DELETE|HEAD) \"?|\\bhref=[\"']|]\\()\\z");
    private static final int LONGEST_WEB_ADDRESS = 210;

    private HomeFolders() {}

    static void find(Scan scan, int slash) {
        Matcher parent = scan.match(PARENT, slash);
        if (parent == null) {
            return;
        }
        Matcher root = root(scan, slash);
        boolean onDrive = root != null && root.group("drive") != null;
        boolean windows = onDrive || scan.at(slash) == '\\';
        Pattern unixName = parent.group(1).equals("Users") ? MAC_NAME : UNIX_NAME;
        Matcher name = scan.match(windows ? WINDOWS_NAME : unixName, parent.end());
        if (name == null || NOBODYS.matcher(name.group()).matches()) {
            return;
        }
        boolean personal = scan.matches(PERSONAL_FOLDER, name.end());
        if (root == null) {
            if (personal) {
                scan.replace(slash + 1, name.end(), "~");
            }
            return;
        }
        boolean isHome = onDrive
                || personal
                || parent.group(1).equals("Users")
                || (parent.group(1).equals("home") && !isRoute(scan, root.start(), name.end()));
        if (isHome) {
            scan.replace(root.start(), name.end(), "~");
        }
    }

    /** The longest root that ends at the slash. Each starts with a slash or a drive's letter. */
    private static @Nullable Matcher root(Scan scan, int slash) {
        Matcher root = scan.matcher(ROOT, 0, slash);
        for (int start = Math.max(0, slash - LONGEST_ROOT); start <= slash; start++) {
            boolean possible = scan.at(start) == '/'
                    || scan.at(start) == '\\'
                    || scan.at(start + 1) == ':'
                    || scan.at(start + 1) == '%';
            if (possible && root.region(start, slash).matches()) {
                return root;
            }
        }
        return null;
    }

    private static boolean isRoute(Scan scan, int start, int nameEnd) {
        if ("=:\"'( ".indexOf(scan.at(start - 1)) < 0) {
            return false;
        }
        Matcher address = scan.matcher(WEB_ADDRESS, start - LONGEST_WEB_ADDRESS, start);
        // A link to a file on disk goes on after the name.
        return address.find() && !(address.group().equals("](") && scan.at(nameEnd) == '/');
    }
}
