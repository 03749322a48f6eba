package dev.bugline.intake.domain.markup;

import com.google.common.base.CharMatcher;
import dev.bugline.intake.domain.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;

/** Writes and reads small pieces of CommonMark. */
public final class Markdown {
    /** A list item's marker, with the blanks around it. */
    public static final Pattern ITEM = Pattern.compile("\\s*+(?:[-*+]|\\d{1,9}+[.)])(?:\\s++|$)");

    private static final Parser INLINE =
            Parser.builder().enabledBlockTypes(Set.of()).build();
    private static final CharMatcher MARKUP = CharMatcher.anyOf("*_`[<\\&");
    private static final CharMatcher RULE = CharMatcher.anyOf("-=_*~─━");
    private static final int MAX_PLAIN = 2000;
    private static final int WRAPPED_WIDTH = 60;

    private Markdown() {}

    /** One line of any text, so that it renders as it is. */
    public static String escape(String text) {
        return new LineConverter(Dialect.PLAIN).literal(Texts.oneLine(text));
    }

    /** Undoes the escapes that would break a path such as __init__.py. */
    public static String unescape(String markdown) {
        return markdown.replace("\\_", "_").replace("\\~", "~");
    }

    /** The start of one line as a reader sees it. */
    public static String plain(String markdown) {
        String line = Texts.shorten(markdown.strip(), MAX_PLAIN);
        if (MARKUP.matchesNoneOf(line)) {
            return line;
        }
        // Most labels are one bold word, and the parser is slow to start.
        if (line.length() > 4 && line.startsWith("**") && line.endsWith("**") && MARKUP.countIn(line) == 4) {
            return line.substring(2, line.length() - 2);
        }
        StringBuilder plain = new StringBuilder();
        INLINE.parse(line).accept(new AbstractVisitor() {
            @Override
            public void visit(Text text) {
                plain.append(text.getLiteral());
            }

            @Override
            public void visit(Code code) {
                plain.append(code.getLiteral());
            }

            @Override
            public void visit(HtmlInline html) {
                plain.append(html.getLiteral());
            }
        });
        return plain.toString().strip();
    }

    public static String fenced(String code) {
        String fence = backticks(code, 3);
        return fence + "\n" + code + "\n" + fence;
    }

    static String span(String code) {
        String ticks = backticks(code, 1);
        String pad = ticks.length() > 1 ? " " : "";
        return code.isBlank() ? code : ticks + pad + code + pad + ticks;
    }

    /** Adds lines of code between fences that none of them can close. Blank code adds nothing. */
    static void addFenced(List<Line> code, String language, List<Line> out) {
        List<Line> lines = trim(code, false);
        if (lines.isEmpty()) {
            return;
        }
        String fence = "```";
        for (Line line : lines) {
            fence = line.text().contains(fence) ? backticks(line.text(), 3) : fence;
        }
        out.add(new Line(fence + language, Line.Role.CODE, lines.get(0).source()));
        lines.forEach(line -> out.add(new Line(line.text(), Line.Role.CODE, line.source())));
        out.add(new Line(fence, Line.Role.CODE, lines.get(lines.size() - 1).source()));
    }

    /** A heading as a bold line, for text that goes under a heading of its own. */
    public static Line withoutHeading(Line line) {
        String name = CharMatcher.is('#').trimLeadingFrom(line.text());
        boolean heading = !line.isCode() && name.length() < line.text().length() && name.startsWith(" ");
        return heading ? line.with("**" + escape(plain(name)) + "**") : line;
    }

    /** Whether the line is only a rule or an underline. */
    public static boolean isRule(String line) {
        String text = line.strip();
        return text.length() >= 3
                && RULE.matches(text.charAt(0))
                && CharMatcher.is(text.charAt(0)).matchesAllOf(text);
    }

    /** Joins lines to a text that stands by itself, and that breaks where its author did. */
    public static String join(List<Line> all) {
        List<Line> lines = trim(all, true);
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < lines.size(); at++) {
            Line line = lines.get(at);
            Line next = at + 1 < lines.size() ? lines.get(at + 1) : null;
            if (next != null && line.isBlank() && next.isBlank()) {
                continue;
            }
            text.append(line.text());
            if (next != null) {
                text.append(separator(line, next));
            }
        }
        return text.toString();
    }

    /** Takes off the indentation that the lines share. */
    public static List<Line> dedent(List<Line> lines) {
        int shared = lines.stream()
                .filter(line -> !line.text().isBlank())
                .mapToInt(line -> Texts.indent(line.text()))
                .min()
                .orElse(0);
        if (shared == 0) {
            return lines;
        }
        List<Line> moved = new ArrayList<>();
        lines.forEach(line ->
                moved.add(line.with(line.text().isBlank() ? "" : line.text().substring(shared))));
        return moved;
    }

    private static String separator(Line line, Line next) {
        if (line.isCode() || next.isCode() || line.isBlank() || next.isBlank()) {
            return "\n";
        }
        String text = line.text();
        String following = next.text().stripLeading();
        if (isRule(following) || (text.startsWith("|") && !following.contains("|"))) {
            return "\n\n";
        }
        boolean item = ITEM.matcher(following).lookingAt();
        boolean block = item
                && (!Character.isDigit(following.charAt(0))
                        || following.startsWith("1.")
                        || ITEM.matcher(text).lookingAt());
        boolean wrapped = text.length() >= WRAPPED_WIDTH
                && Character.isLowerCase(following.charAt(0))
                && isWrappedProse(text, following);
        return block || wrapped || text.startsWith("|") || isRule(text) ? "\n" : "  \n";
    }

    /** An editor or a mail program broke the line in the middle of a sentence. */
    private static boolean isWrappedProse(String text, String following) {
        char last = text.charAt(text.length() - 1);
        return (Character.isLetter(last) || last == ',')
                && text.length() <= 2 * WRAPPED_WIDTH
                && !following.startsWith("http")
                && CharMatcher.anyOf(":=").matchesNoneOf(Texts.words(following).get(0));
    }

    private static List<Line> trim(List<Line> lines, boolean rules) {
        int from = 0;
        int to = lines.size();
        while (from < to && isPadding(lines.get(from), rules)) {
            from++;
        }
        while (to > from && isPadding(lines.get(to - 1), rules)) {
            to--;
        }
        return lines.subList(from, to);
    }

    private static boolean isPadding(Line line, boolean rules) {
        return line.text().isBlank() || (rules && !line.isCode() && isRule(line.text()));
    }

    private static String backticks(String code, int least) {
        int longest = 0;
        int run = 0;
        for (int at = 0; at < code.length(); at++) {
            run = code.charAt(at) == '`' ? run + 1 : 0;
            longest = Math.max(longest, run);
        }
        return "`".repeat(Math.max(least, longest + 1));
    }
}
