package dev.bugline.intake.domain.markup;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Converts the markup within one line, and escapes what only looks like markup. Every span is of bounded length. */
final class Inline {
    private record Rule(char first, Pattern pattern, Function<MatchResult, String> markdown) {}

    private static final String ADDRESS = "(?:https?|ftp|file|mailto):[^\\s<>\\]|]{1,2000}+";
    private static final String OPENS = "(?<![\\p{L}\\p{N}\\\\*_+/.)])";
    private static final String CLOSES = "(?![\\p{L}\\p{N}*_+])";

    private static final List<Rule> COMMON = List.of(
            kept('`', "(?<!`)(`{1,3}+)[^`].{0,500}?(?<!`)\\1(?!`)"),
            // In a Windows path, a backslash escapes nothing.
            rule(
                    '\\',
                    "(?=.[*_])(?<=\\b[A-Za-z]:|\\\\[\\p{L}\\p{N}]\\S{0,80})\\\\([*_]{1,8}+)",
                    span -> "\\\\" + span.group(1).replace("*", "\\*").replace("_", "\\_")));
    private static final List<Rule> MARKDOWN = with(
            kept('\\', "\\\\[*_`\\[\\]<>|#~]"),
            kept('&', "&(?:\\w{2,8}+|#\\w{1,7}+);"),
            kept('<', "<" + ADDRESS + ">"),
            kept(']', "]\\([^\\s()]{1,2000}+\\)"),
            rule(
                    '<',
                    "<(b|strong)>([^<]{1,300}+)</\\1>",
                    span -> "**" + convert(span.group(2).strip(), Dialect.MARKDOWN) + "**"),
            rule('<', "<(code|tt|kbd)>([^<]{1,300}+)</\\1>", span -> Markdown.span(span.group(2))),
            rule(
                    '<',
                    "<(i|em|u|sub|sup|p|li|summary)>([^<]{1,2000}+)</\\1>",
                    span -> convert(span.group(2), Dialect.MARKDOWN)),
            rule(
                    '<',
                    "<a href=\"(" + "https?:[^\\s\"<>]{1,2000}+)\"[^<>]{0,200}+>([^<]{1,300}+)</a>",
                    span -> link(span.group(2), span.group(1))),
            rule(
                    '<',
                    "<img [^<>]{0,300}?src=\"(https?:[^\\s\"<>]{1,2000}+)\"[^<>]{0,300}+>",
                    span -> "!" + link("image", span.group(1))),
            rule('<', "(?<=\\S)<br ?/?>|<br ?/?>$", span -> " "),
            rule('_', "(?<!\\w)__([a-z][a-z0-9_]{0,60})__(?!\\w)", span -> "\\_\\_" + span.group(1) + "\\_\\_"));
    private static final List<Rule> WIKI = with(
            rule(
                    '{',
                    "\\{\\{(?:\\{})?+(?!\\{\\{)([^{]{0,500}?|[^{]{0,250}+\\{[^{]{0,250}?)(?:\\{})?}}(?!})",
                    span -> Markdown.span(monospaced(span.group(1)))),
            rule('{', "\\{[*_+-]}|\\{anchor:[^}]{0,100}+}", span -> ""),
            rule('\\', "\\\\([{}!+?^-])", span -> span.group(1)),
            kept('\\', "\\\\[*_\\[\\]|#]"),
            rule('\\', "(?<=^| )\\\\\\\\(?= |$)", span -> ""),
            rule(
                    '[',
                    "\\[([^\\[\\]|]{1,300}+)\\| ?(" + ADDRESS + ") ?(?:\\|[^\\[\\]]{0,200}+)?]",
                    span -> link(span.group(1), span.group(2))),
            rule('[', "\\[(" + ADDRESS + ")]", span -> "<" + span.group(1) + ">"),
            rule('[', "\\[~([^\\s\\[\\]]{1,100}+)]", span -> "@" + convert(span.group(1), Dialect.PLAIN)),
            rule('[', "\\[\\^([^\\[\\]]{1,200}+)]", span -> convert(span.group(1), Dialect.PLAIN)),
            rule(
                    '!',
                    "!([^\\s!|][^!|]{0,200}\\.(?i:png|jpe?g|gif|svg))(?:\\|[^!]{0,100}+)?!",
                    span -> "(image: " + convert(span.group(1), Dialect.PLAIN) + ")"),
            rule(
                    '*',
                    OPENS + "(\\*\\*?+)([^\\s*.][^*]{0,300}+)(?<!\\s)\\1(?:(?<=:\\*)|" + CLOSES + ")",
                    span -> bold(span.group(2))),
            rule(
                    '_',
                    OPENS + "_([^\\s_][^_]{0,300}+)(?<!\\s)_" + CLOSES,
                    span -> "_" + convert(span.group(1), Dialect.WIKI) + "_"),
            rule(
                    '+',
                    OPENS + "\\+([*\\p{L}][^+]{0,300}+)(?<!\\s)\\+" + CLOSES,
                    span -> convert(span.group(1), Dialect.WIKI)));
    private static final Pattern ENTITY = Pattern.compile("&#?\\w{1,31}+;");
    private static final Pattern WIKI_ESCAPE = Pattern.compile("\\\\([{}\\[\\]*_|!-])|\\{[*_]}");
    private static final String SPECIAL = "`\\&<[]*_~{!+";

    private Inline() {}

    static String convert(String text, Dialect dialect) {
        List<Rule> rules = switch (dialect) {
            case MARKDOWN -> MARKDOWN;
            case WIKI -> WIKI;
            case PLAIN -> COMMON;
        };
        StringBuilder out = null;
        boolean emphasised = false;
        int copied = 0;
        int at = 0;
        while (at < text.length()) {
            char next = text.charAt(at);
            if (Character.isLetterOrDigit(next) || SPECIAL.indexOf(next) < 0) {
                at++;
                continue;
            }
            out = out == null ? new StringBuilder(text.length() + 16) : out;
            out.append(text, copied, at);
            int end = applyRule(rules, text, at, out);
            if (end < 0) {
                end = runEnd(text, at);
                boolean escaped = dialect == Dialect.MARKDOWN
                        ? breaksMarkdown(text, at, end, emphasised)
                        : looksLikeMarkup(text, at, end);
                emphasised |= next == '*' && !escaped;
                out.append((escaped ? "\\" + next : String.valueOf(next)).repeat(end - at));
            }
            at = end;
            copied = end;
        }
        return out == null ? text : out.append(text, copied, text.length()).toString();
    }

    private static int applyRule(List<Rule> rules, String text, int at, StringBuilder out) {
        for (Rule rule : rules) {
            if (rule.first() == text.charAt(at)) {
                Matcher span = rule.pattern()
                        .matcher(text)
                        .region(at, text.length())
                        .useTransparentBounds(true)
                        .useAnchoringBounds(false);
                if (span.lookingAt()) {
                    out.append(rule.markdown().apply(span));
                    return span.end();
                }
            }
        }
        return -1;
    }

    private static int runEnd(String text, int at) {
        int end = at + 1;
        while (end < text.length() && text.charAt(end) == text.charAt(at) && "*_~`\\".indexOf(text.charAt(at)) >= 0) {
            end++;
        }
        return end;
    }

    /** What Markdown would swallow although its author meant it as text: List&lt;String&gt;, x**2 and "\.". */
    private static boolean breaksMarkdown(String text, int start, int end, boolean emphasised) {
        return switch (text.charAt(start)) {
            case '<' -> looksLikeMarkup(text, start, end);
            case '\\' -> end < text.length() && looksLikeMarkup(text, start, end);
            case '*' ->
                !emphasised
                        && start > 0
                        && (isWord(text, start - 1) || text.charAt(start - 1) == ')')
                        && isWord(text, end);
            default -> false;
        };
    }

    private static boolean looksLikeMarkup(String text, int start, int end) {
        char before = start == 0 ? ' ' : text.charAt(start - 1);
        char after = end == text.length() ? '\n' : text.charAt(end);
        return switch (text.charAt(start)) {
            case '`' -> true;
            case '\\' -> end - start > 1 || (after != ' ' && !Character.isLetterOrDigit(after));
            case '&' -> ENTITY.matcher(text).region(start, text.length()).lookingAt();
            case '<' -> Character.isLetterOrDigit(after) || "/!?".indexOf(after) >= 0;
            case ']' -> after == '(';
            case '*' -> before != ' ' || !Character.isWhitespace(after);
            case '_' -> !isWord(text, start - 1) || !isWord(text, end);
            case '~' -> end - start > 1 || before != ' ';
            default -> false;
        };
    }

    private static boolean isWord(String text, int at) {
        return at >= 0 && at < text.length() && Character.isLetterOrDigit(text.charAt(at));
    }

    /** CommonMark closes no emphasis between a colon and a letter, so the colon goes outside. */
    private static String bold(String text) {
        boolean label = text.endsWith(":") && text.length() > 1;
        return "**" + convert(label ? text.substring(0, text.length() - 1).strip() : text, Dialect.WIKI)
                + (label ? "**:" : "**");
    }

    private static String link(String text, String address) {
        String target = address.replace("(", "%28").replace(")", "%29").replace("\\", "%5C");
        return "[" + convert(text.strip().replace("{{", "`").replace("}}", "`"), Dialect.PLAIN) + "](" + target + ")";
    }

    private static String monospaced(String code) {
        return WIKI_ESCAPE.matcher(code).replaceAll(escape -> escape.group(1) == null ? "" : "$1");
    }

    private static Rule kept(char first, String pattern) {
        return rule(first, pattern, MatchResult::group);
    }

    private static Rule rule(char first, String pattern, Function<MatchResult, String> markdown) {
        return new Rule(first, Pattern.compile(pattern), markdown);
    }

    private static List<Rule> with(Rule... own) {
        List<Rule> rules = new ArrayList<>(COMMON);
        rules.addAll(List.of(own));
        return List.copyOf(rules);
    }
}
