package dev.bugline.intake.domain;

import com.google.common.base.CharMatcher;
import dev.bugline.events.Citation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the files, and lines of them, that a line of text names. */
public final class Citations {
    private static final Set<String> EXTENSIONS = Texts.setOf("""
            java, kt, kts, scala, groovy, gradle, clj, py, pyi, pyx, ipynb, js, jsx, mjs, cjs, ts, tsx, vue, svelte, go
            rs, rb, erb, rake, php, cs, cshtml, razor, xaml, csproj, fs, vb, c, h, cc, cpp, cxx, hpp, m, mm, swift, dart
            ex, exs, erl, hs, lua, pl, pm, r, jl, zig, sh, bash, ps1, bat, sql, proto, graphql, avsc, avdl, tf, hcl
            html, htm, css, scss, sass, less, jsp, ejs, hbs, twig, j2, xml, json, yaml, yml, toml, ini, cfg, conf
            properties, md, rst, adoc, cmake, mk, prisma, plist
            """);

    /** These also end a member's name, as in "response.json", so a bare name in code is not enough. */
    private static final Set<String> ALSO_MEMBERS = Texts.setOf("c, h, m, r, ex, fs, pl, pm, mm, cc, properties, conf");

    private static final Set<String> PRODUCTS = Texts.setOf("""
            node.js, vue.js, next.js, nuxt.js, react.js, angular.js, express.js, three.js, d3.js, ember.js, backbone.js
            chart.js, nest.js, moment.js, underscore.js
            """);
    private static final Pattern LINE_AFTER =
            Pattern.compile("(?i)[`*\"'}]{0,3}+(?::(?:line |l[ií]nea |L)?|#L|\\((?=\\d++[,)])"
                    + "|[ ,:(|–-]{1,4}+(?:(?:at|on|near|around|en la) )?(?:L|(?:lines?|l[ií]neas?)[*:]{0,3}+ ?~?)| ?\\| ?(?=[\\d–-]++ ?\\|))"
                    + "(\\d{1,7}+)(?:(?: ?[-–] ?| to | a )L?(\\d{1,7}+))?");
    private static final Pattern LINE_BEFORE =
            Pattern.compile("(?i)(?:lines?|l[ií]neas?) (\\d{1,7}+)(?:[-–](\\d{1,7}+))? (?:of|in|de|en) [`{*]{0,2}$");
    private static final Pattern HOSTED = Pattern.compile("/(?:blob|blame|raw)/[^/]++/(.++)");
    private static final CharMatcher PATH =
            CharMatcher.forPredicate(Character::isLetterOrDigit).or(CharMatcher.anyOf("/\\._-~@+$%"));
    private static final int MAX_PATH = 300;
    private static final int MAX_EXTENSION = 10;

    private Citations() {}

    /** In code a bare name counts only with a line number. */
    public static List<Citation> in(String line, boolean code) {
        List<Citation> found = new ArrayList<>(0);
        for (int dot = line.indexOf('.', 1); dot >= 0; dot = line.indexOf('.', dot + 1)) {
            int end = dot + 1;
            while (end < line.length() && Character.isLetterOrDigit(line.charAt(end))) {
                end++;
            }
            if (end > dot + 1 && end - dot <= MAX_EXTENSION + 1 && endsName(line, end)) {
                String extension = line.substring(dot + 1, end);
                Citation citation = EXTENSIONS.contains(extension) ? read(line, dot, end, code) : null;
                if (citation != null && found.size() < Limits.LIST_ENTRIES) {
                    found.add(citation);
                }
            }
        }
        return found;
    }

    /** Without repeats, and without a bare mention of a file that is also cited by line. */
    public static List<Citation> distinct(List<Citation> citations) {
        if (citations.size() < 2) {
            return citations;
        }
        List<Citation> all =
                citations.stream().distinct().limit(4L * Limits.LIST_ENTRIES).toList();
        return all.stream()
                .filter(citation -> citation.getLine() != null
                        || all.stream()
                                .noneMatch(other -> other.getLine() != null
                                        && other.getPath().equals(citation.getPath())))
                .limit(Limits.LIST_ENTRIES)
                .toList();
    }

    private static boolean endsName(String line, int end) {
        if (end >= line.length()) {
            return true;
        }
        char next = line.charAt(end);
        char afterNext = end + 1 < line.length() ? line.charAt(end + 1) : ' ';
        return switch (next) {
            case '(' -> Character.isDigit(afterNext);
            case '.', '-', '_', '/' -> !Character.isLetter(afterNext);
            default -> true;
        };
    }

    private static @Nullable Citation read(String line, int dot, int end, boolean code) {
        int start = start(line, dot);
        String path = start == dot || dot - start >= MAX_PATH ? null : path(line, start, end);
        if (path == null || PRODUCTS.contains(path.toLowerCase(Locale.ROOT))) {
            return null;
        }
        Matcher lines = LINE_AFTER.matcher(line).region(end, line.length());
        boolean numbered = lines.lookingAt();
        if (!numbered && !code) {
            lines = LINE_BEFORE.matcher(line).region(Math.max(0, start - 32), start);
            numbered = lines.find();
        }
        boolean bare = path.indexOf('/') < 0 && path.indexOf('\\') < 0;
        boolean doubtful = ALSO_MEMBERS.contains(line.substring(dot + 1, end))
                && (dot - start < 3 || path.indexOf('.') < dot - start);
        if (!numbered && bare && (code || doubtful)) {
            return null;
        }
        int first = numbered ? Integer.parseInt(lines.group(1)) : 0;
        int last = numbered && lines.group(2) != null ? Integer.parseInt(lines.group(2)) : 0;
        return Citation.newBuilder()
                .setPath(path)
                .setLine(first > 0 ? first : null)
                .setEndLine(first > 0 && last > first ? last : null)
                .build();
    }

    /** A path holds spaces, brackets and a drive only where quotes or a drive show where it starts. */
    private static int start(String line, int dot) {
        int floor = Math.max(0, dot - MAX_PATH);
        int start = dot;
        while (start > floor && PATH.matches(line.charAt(start - 1))) {
            start--;
        }
        String before = line.substring(floor, dot);
        int quote = CharMatcher.anyOf("`\"").lastIndexIn(before);
        if (quote >= 0
                && CharMatcher.is(before.charAt(quote)).countIn(before) % 2 == 1
                && isOnePath(before.substring(quote + 1))) {
            return floor + quote + 1;
        }
        int drive = Math.max(before.lastIndexOf(":\\") - 1, before.lastIndexOf("~\\"));
        boolean windows = drive >= 0 && line.substring(start, dot).contains("\\");
        if (windows && isOnePath(before.substring(drive))) {
            return floor + drive;
        }
        while (start < dot - 1 && "-+".indexOf(line.charAt(start)) >= 0) {
            start++;
        }
        return start;
    }

    private static boolean isOnePath(String text) {
        int separator = CharMatcher.anyOf("/\\").indexIn(text);
        int space = text.indexOf(' ');
        return separator >= 0
                && (space < 0 || separator < space)
                && !text.contains("://")
                && CharMatcher.anyOf(",;=<>|'*").matchesNoneOf(text)
                && CharMatcher.is(' ').countIn(text) <= 3
                && !text.contains(" -")
                && !text.contains(" /")
                && (space < 0 || text.lastIndexOf('.', space) < 2);
    }

    /** Of an address, only a file: URL and a forge's view of a file name code. */
    private static @Nullable String path(String line, int start, int end) {
        String path = line.substring(start, end);
        if (!path.startsWith("//") && !line.startsWith(":", start - 1)) {
            return path;
        }
        if (line.startsWith("file:", start - 5)) {
            return path.replaceFirst("^//", "").replace("%20", " ");
        }
        Matcher hosted = HOSTED.matcher(path);
        if (hosted.find()) {
            return hosted.group(1).replace("%20", " ");
        }
        boolean afterPort = Character.isDigit(path.charAt(0)) && path.contains("/");
        return path.startsWith("//") || afterPort ? null : path;
    }
}
