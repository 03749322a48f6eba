package dev.bugline.intake.domain.markup;

import dev.bugline.intake.domain.Texts;
import java.util.List;
import java.util.regex.Pattern;

/** The markup that a text is written in. It is told from the text alone, so a file's name changes nothing. */
public enum Dialect {
    MARKDOWN,
    WIKI,
    PLAIN;

    private static final Pattern WIKI_BLOCK = Pattern.compile("h[1-6]\\.(?: |\\p{Lu})|bq\\. |\\|\\|[^|]++\\|\\|");
    private static final Pattern WIKI_MACRO = Pattern.compile("(?<![`${])\\{(?:code|noformat|quote|panel|color)[:}]");
    private static final Pattern WIKI_INLINE = Pattern.compile(
            "\\{\\{[^\\s{}][^{}]{0,200}+}}|\\[(?:[^]|\\[]{1,200}+\\|https?:|https?:[^]\\s]{1,500}+](?!\\()|~\\w|\\^\\w)|![^\\s!]{1,80}\\.(?:png|jpe?g|gif)[|!]");
    private static final Pattern WIKI_BOLD = Pattern.compile("\\*[^\\s*][^*]{1,60}+(?:(?<=:)\\*|\\*:|(?<! )\\*$)");
    private static final Pattern MARKDOWN_BLOCK = Pattern.compile(
            "#{2,6} |[-*] \\[[ xX]] |<!--|<h[1-6][ >]|<details|\\|? ?:?-{3,}+:? ?\\||__[^_ ]++ [^_]++__");
    private static final Pattern MARKDOWN_INLINE =
            Pattern.compile("\\*\\*[^\\s*][^*]{0,200}+(?<! )\\*\\*|]\\((?:https?:|[./#])|`[^`' ][^`]{0,200}+`");

    static Dialect of(List<String> lines) {
        boolean markdown = false;
        boolean wikiLike = false;
        boolean fenced = false;
        for (int at = 0; at < lines.size(); at++) {
            String line = lines.get(at).stripLeading();
            if (line.startsWith("```")) {
                fenced ^= !line.substring(3).contains("```") || line.startsWith("````");
                markdown = true;
            }
            if (line.isEmpty() || fenced || line.startsWith("```")) {
                continue;
            }
            if (isWikiBlock(line)) {
                return WIKI;
            } else if (line.startsWith("# ") && lines.get(at).startsWith("#")) {
                boolean listed = startsWith(lines, at + 1, "# ") || startsWith(lines, at - 1, "# ");
                wikiLike |= listed;
                markdown |= !listed
                        && (at == 0 || lines.get(at - 1).isEmpty())
                        && !Character.isLowerCase(line.charAt(2))
                        && (at == 0 || !line.endsWith("."));
            } else {
                // Under a "# " item, "## " is an item of a nested list.
                markdown = markdown
                        || (isMarkdown(line) && !(wikiLike && line.startsWith("##") && startsWith(lines, at - 1, "#")));
                wikiLike = wikiLike || isWikiLike(line);
            }
        }
        if (markdown) {
            return MARKDOWN;
        }
        return wikiLike ? WIKI : PLAIN;
    }

    private static boolean startsWith(List<String> lines, int at, String start) {
        return at >= 0 && at < lines.size() && lines.get(at).startsWith(start, Texts.indent(lines.get(at)));
    }

    private static boolean isWikiBlock(String line) {
        return ("hb|".indexOf(line.charAt(0)) >= 0 && WIKI_BLOCK.matcher(line).lookingAt())
                || (line.indexOf('{') >= 0 && WIKI_MACRO.matcher(line).find());
    }

    private static boolean isWikiLike(String line) {
        return (line.charAt(0) == '*' && WIKI_BOLD.matcher(line).lookingAt())
                || ((line.contains("{{") || line.indexOf('[') >= 0 || line.indexOf('!') >= 0)
                        && WIKI_INLINE.matcher(line).find());
    }

    private static boolean isMarkdown(String line) {
        return (!Character.isLetter(line.charAt(0))
                        && (line.startsWith("~~~")
                                || MARKDOWN_BLOCK.matcher(line).lookingAt()))
                || ((line.contains("**") || line.contains("](") || line.indexOf('`') >= 0)
                        && MARKDOWN_INLINE.matcher(line).find());
    }
}
