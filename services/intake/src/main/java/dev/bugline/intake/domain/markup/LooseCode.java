package dev.bugline.intake.domain.markup;

import com.google.common.base.CharMatcher;
import dev.bugline.intake.domain.Texts;
import dev.bugline.intake.domain.trace.LogLines;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;

/** Finds logs and code that were pasted without a fence, whose layout rendering would destroy. */
final class LooseCode {
    private static final Pattern STATEMENT = Pattern.compile(
            "(?:async )?def \\w++\\(|class \\w++(?:\\(.*+|:)$|import [\\w.]++(?: as \\w++|;)?$"
                    + "|from [\\w.]++ import |@\\w[\\w.]*+(?:\\(|$)|// |/\\*|\\*/|\\$ \\w|(?:var|let|const) \\w++ ?=|return\\b"
                    + "|[a-z_][\\w.\\[\\]]*+ = \\S|[A-Za-z_$][\\w.$]*+\\(.{0,300}\\)$|</?[A-Za-z?][^>]*+>(?:$|.{0,300}>$)|\\^++$");
    private static final Pattern PROMPT = Pattern.compile(">>> |In \\[\\d++]: ");
    private static final Pattern WIKI_LINE = Pattern.compile("#[#*]*+ |\\*[#*]++ |h[1-6]\\.");
    private static final CharMatcher CODE_SIGNS = CharMatcher.anyOf("={}();");

    /** How much a line looks like code. A run of lines is code when it scores two. */
    private static final int PROSE = -1;

    private static final int CONTINUES = 0;
    private static final int LIKELY = 1;
    private static final int SURE = 2;

    private LooseCode() {}

    /** Adds to the lines that are already known to need a fence. */
    static void mark(List<Line> lines, Dialect dialect, BitSet marked) {
        int start = 0;
        int end = 0;
        int score = 0;
        boolean session = false;
        for (int at = 0; at <= lines.size(); at++) {
            if (at < lines.size() && lines.get(at).isBlank()) {
                session = false;
                continue;
            }
            int points = PROSE;
            if (at < lines.size() && !lines.get(at).isCode()) {
                String text = lines.get(at).text();
                session |= (text.startsWith(">>>") || text.startsWith("In ["))
                        && PROMPT.matcher(text).lookingAt();
                points = session || marked.get(at) ? SURE : points(text, dialect, score > 0);
            }
            if (points == PROSE) {
                marked.set(start, score >= SURE ? end : start);
                score = 0;
            } else {
                start = score == 0 ? at : start;
                score += points;
                end = at + 1;
            }
        }
    }

    private static int points(String line, Dialect dialect, boolean inRun) {
        if (LogLines.isLogged(line)) {
            return SURE;
        }
        int indent = Texts.indent(line);
        String text = line.substring(indent);
        char first = text.charAt(0);
        boolean listed =
                !Character.isLetter(first) && Markdown.ITEM.matcher(text).lookingAt();
        if ((listed && !(inRun && indent > 0))
                || first == '|'
                || (dialect == Dialect.WIKI
                        && indent < 2
                        && WIKI_LINE.matcher(text).lookingAt())) {
            return PROSE;
        }
        if (dialect == Dialect.MARKDOWN
                && (text.indexOf('`') >= 0 || text.startsWith("**") || first == '<' || first == '#')) {
            return PROSE;
        }
        if (endsLikeCode(text)
                || LogLines.startsWithLevel(text)
                || (mayBeStatement(text) && STATEMENT.matcher(text).lookingAt())) {
            return LIKELY;
        }
        if (indent >= 2 || line.charAt(0) == '\t') {
            if (dialect != Dialect.MARKDOWN && CODE_SIGNS.matchesAnyOf(text) && !text.endsWith(".")) {
                return LIKELY;
            }
            return inRun ? CONTINUES : PROSE;
        }
        return inRun && text.endsWith(",") && text.contains(":") && !Character.isUpperCase(first) ? CONTINUES : PROSE;
    }

    /** A sentence starts with a capital and a word. */
    private static boolean mayBeStatement(String text) {
        return !Character.isUpperCase(text.charAt(0)) || text.endsWith(")");
    }

    private static boolean endsLikeCode(String text) {
        char last = text.charAt(text.length() - 1);
        return last == '{'
                || (last == ';' && CODE_SIGNS.countIn(text) > 1)
                || (text.length() <= 4 && "})]".indexOf(text.charAt(0)) >= 0);
    }
}
