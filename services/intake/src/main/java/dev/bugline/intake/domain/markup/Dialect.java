package dev.bugline.intake.domain.markup;

import dev.bugline.intake.domain.Texts;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;

/** The markup that a text is written in. It is told from the text alone, so a file's name changes nothing. */
public enum Dialect {
    MARKDOWN,
    WIKI,
    PLAIN;

    private static final Pattern WIKI_BLOCK = Pattern.compile("h[1-6]\\.(?: |\\p{Lu})|bq\\. |\\|\\|[^|]++\\|\\|");
    private static final Pattern CUT_OFF_MACRO = Pattern.compile("\\{(?:code|noformat):[^{}]{1,200}+}");
    private static final Pattern STARRED =
            Pattern.compile("(?<![^\\s(])\\*[\\p{L}\\p{N}][^*]{0,200}+(?<=[\\p{L}\\p{N}.)])\\*(?![^\\s.,:;)])");
    // A glob such as *test* looks like bold, so it takes three starred words, or a phrase and one more.
    private static final int ENOUGH_STARRED = 3;
    private static final Pattern HEADING = Pattern.compile("#{2,6}+ [^\\p{Ll}]");
    private static final Pattern TABLE_RULE = Pattern.compile("\\|(?: ?:?-{3,}+:? ?\\|){2}");
    private static final Pattern WIKI_INLINE = Pattern.compile(
            "\\{\\{[^\\s{}][^{}]{0,200}+}}|\\[(?:[^]|\\[]{1,200}+\\|https?:|https?:[^]\\s]{1,500}+](?!\\()|~\\w|\\^\\w)|![^\\s!]{1,80}\\.(?:png|jpe?g|gif)[|!]");
    private static final Pattern WIKI_BOLD = Pattern.compile("\\*[^\\s*][^*]{1,60}+(?:(?<=:)\\*|\\*:|(?<! )\\*$)");
    private static final Pattern MARKDOWN_BLOCK = Pattern.compile(
            "#{2,6} |[-*] \\[[ xX]] |<!--|<h[1-6][ >]|<details|\\|? ?:?-{3,}+:? ?\\||__[^_ ]++ [^_]++__");
    private static final Pattern MARKDOWN_INLINE =
            Pattern.compile("\\*\\*[^\\s*][^*]{0,200}+(?<! )\\*\\*|]\\((?:https?:|[./#])|`[^`' ][^`]{0,200}+`");

    static Dialect of(List<String> lines) {
        Macros macros = Macros.in(lines);
        BitSet inMacro = new BitSet();
        macros.blocks().forEach(block -> inMacro.set(block.first() + 1, block.last() + 1));
        int wikiBlocks = 0;
        int markdownBlocks = 0;
        int starred = 0;
        boolean markdown = false;
        boolean wikiLike = false;
        boolean fenced = false;
        for (int at = 0; at < lines.size(); at = inMacro.nextClearBit(at + 1)) {
            String line = lines.get(at).stripLeading();
            if (line.startsWith("```")) {
                fenced ^= !line.substring(3).contains("```") || line.startsWith("````");
                markdown = true;
            }
            if (line.isEmpty() || fenced || line.startsWith("```")) {
                continue;
            }
            markdownBlocks += isClearlyMarkdown(lines, at) ? 1 : 0;
            starred += starred < ENOUGH_STARRED ? starred(line) : 0;
            if (isWikiBlock(line)) {
                wikiBlocks++;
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
        if (markdownBlocks > wikiBlocks) {
            return MARKDOWN;
        }
        if (wikiBlocks > 0 || macros.anyClosed()) {
            return WIKI;
        }
        if (markdown) {
            return MARKDOWN;
        }
        return wikiLike || starred >= ENOUGH_STARRED ? WIKI : PLAIN;
    }

    /** A heading that cannot be an item of Jira's numbered list, or the rule under a table's header. */
    private static boolean isClearlyMarkdown(List<String> lines, int at) {
        String line = lines.get(at);
        if (line.startsWith("##")) {
            return HEADING.matcher(line).lookingAt()
                    && (at == 0 || lines.get(at - 1).isBlank())
                    && !startsWith(lines, at + 1, "# ")
                    && !startsWith(lines, at + 1, "## ");
        }
        return line.startsWith("|") && TABLE_RULE.matcher(line).lookingAt();
    }

    private static int starred(String line) {
        return line.indexOf('*') < 0
                ? 0
                : STARRED.matcher(line)
                        .results()
                        .mapToInt(span -> span.group().contains(" ") ? 2 : 1)
                        .sum();
    }

    private static boolean startsWith(List<String> lines, int at, String start) {
        return at >= 0 && at < lines.size() && lines.get(at).startsWith(start, Texts.indent(lines.get(at)));
    }

    private static boolean isWikiBlock(String line) {
        return "hb|".indexOf(line.charAt(0)) >= 0 && WIKI_BLOCK.matcher(line).lookingAt();
    }

    private static boolean isWikiLike(String line) {
        return (line.charAt(0) == '*' && WIKI_BOLD.matcher(line).lookingAt())
                || (line.charAt(0) == '{' && CUT_OFF_MACRO.matcher(line).lookingAt())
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
