package dev.bugline.intake.domain.markup;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Splits Jira's wiki markup at its block macros, which may open and close anywhere in a line. */
final class WikiBlocks {
    private static final Pattern MACRO = Pattern.compile(
            "(?<![\\\\{$])(?!(?<=`)\\{\\w++}`)\\{(code|noformat|quote|panel|color)(?::([^{}]{0,200}+))?}|^ *+(```++)(\\w{0,20}+)");
    private static final Pattern TITLE = Pattern.compile("(?:^|\\|) *+title=([^|]++)");
    private static final Pattern LANGUAGE = Pattern.compile("(?:lang(?:uage)?=)?([a-z+#]{1,12}+)(?:\\||$)");

    private final List<Line> lines = new ArrayList<>();
    private final List<Line> code = new ArrayList<>();
    private final StringBuilder prose = new StringBuilder();
    private @Nullable String closer;
    private String language = "";
    private boolean quoted;
    private int source;

    private WikiBlocks() {}

    static List<Line> split(List<String> source) {
        WikiBlocks blocks = new WikiBlocks();
        for (String line : source) {
            blocks.read(line);
            blocks.source++;
        }
        blocks.closeCode();
        return blocks.lines;
    }

    private void read(String line) {
        if (closer == null && line.indexOf('{') < 0 && !line.contains("```")) {
            lines.add(new Line(line, role(), source));
            return;
        }
        Matcher macro = null;
        int at = 0;
        while (at <= line.length()) {
            if (closer != null) {
                at = readCode(line, at, closer);
                continue;
            }
            macro = macro == null ? MACRO.matcher(line) : macro;
            if (!macro.find(at)) {
                prose.append(line, at, line.length());
                break;
            }
            prose.append(line, at, macro.start());
            at = macro.end();
            open(macro);
        }
        flushProse();
    }

    private int readCode(String line, int from, String end) {
        int close = line.indexOf(end, from);
        code.add(new Line(
                line.substring(from, close < 0 ? line.length() : close).stripTrailing(), Line.Role.CODE, source));
        if (close < 0) {
            return line.length() + 1;
        }
        closeCode();
        return close + end.length();
    }

    private void open(Matcher macro) {
        String name = macro.group(1);
        if ("color".equals(name)) {
            return;
        }
        flushProse();
        if (name == null) {
            closer = macro.group(3);
            language = macro.group(4);
            return;
        }
        String parameters = macro.group(2) == null ? "" : macro.group(2);
        Matcher title = TITLE.matcher(parameters);
        Matcher named = LANGUAGE.matcher(parameters);
        boolean hasLanguage = named.lookingAt();
        // Without a key, Jira takes the parameter for a language, but people write a file's name there.
        String caption = title.find()
                ? title.group(1)
                : hasLanguage || parameters.contains("=") || !parameters.contains(".") ? "" : parameters;
        if (name.equals("code") || name.equals("noformat")) {
            closer = "{" + name + "}";
            language = hasLanguage ? named.group(1) : "";
            prose.append(caption);
        } else {
            quoted ^= name.equals("quote");
            lines.add(new Line("", Line.Role.PROSE, source));
            prose.append(caption.isBlank() ? "" : "*" + caption.strip() + "*");
        }
        flushProse();
    }

    private void flushProse() {
        if (!prose.toString().isBlank()) {
            lines.add(new Line(prose.toString().strip(), role(), source));
        }
        prose.setLength(0);
    }

    private void closeCode() {
        Markdown.addFenced(code, language, lines);
        code.clear();
        closer = null;
    }

    private Line.Role role() {
        return quoted ? Line.Role.QUOTED : Line.Role.PROSE;
    }
}
