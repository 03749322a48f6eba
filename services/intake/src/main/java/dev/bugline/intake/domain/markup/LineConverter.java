package dev.bugline.intake.domain.markup;

import com.google.common.base.Splitter;
import dev.bugline.intake.domain.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns the prose lines of one text into CommonMark, in order, since lists and tables run over several. */
final class LineConverter {
    private static final int MAX_DEPTH = 6;
    private static final Pattern WIKI_HEADING = Pattern.compile("h([1-6])\\. ?(.*+)");
    private static final Pattern WIKI_ITEM = Pattern.compile("([#*]{1," + MAX_DEPTH + "}+|-) ++(.*+)");
    private static final Pattern HTML_HEADING = Pattern.compile("(?i)<h([1-6])[^<>]{0,100}+>(.{1,300})</h\\1>");
    private static final Pattern HTML_WRAPPER = Pattern.compile(
            "(?i)^(?:</?(?:details|div|p|ul|ol|pre|center)(?: [^<>]{0,100}+)?> ?){1,5}+(?=$|<summary>)");
    private static final Pattern BULLET = Pattern.compile("[•·‣▪◦●–—] ?(?=\\p{L})");
    private static final Pattern DEFINITION = Pattern.compile("\\[[^]]{1,999}+]:");
    private static final Pattern NUMBERED = Pattern.compile("^(\\d{1,9}+)([.)](?: |$))");
    private static final Splitter CELLS =
            Splitter.onPattern("(?<!\\\\)\\|{1,2}+(?![^\\[\\]|]{0,2000}+])").trimResults();

    private final Dialect dialect;
    private final int[] itemNumbers = new int[MAX_DEPTH];
    private int listIndent = -1;
    private int tableColumns;

    LineConverter(Dialect dialect) {
        this.dialect = dialect;
    }

    void convert(Line line, List<Line> out) {
        String text = line.text().strip();
        if (dialect == Dialect.WIKI
                && text.length() > 2
                && text.startsWith("|")
                && text.endsWith("|")
                && !text.endsWith("\\|")) {
            addRow(line, text, out);
            return;
        }
        tableColumns = 0;
        String markdown;
        if (text.isEmpty() || Markdown.isRule(text)) {
            markdown = (text.startsWith("=") ? "=" : "-").repeat(text.length());
        } else {
            markdown = switch (dialect) {
                case MARKDOWN -> fromMarkdown(line.text(), text);
                case WIKI -> fromWiki(line.text(), text);
                case PLAIN -> fromPlain(line.text(), text);
            };
        }
        boolean quoted = line.role() == Line.Role.QUOTED && !markdown.isEmpty();
        out.add(new Line(quoted ? "> " + markdown : markdown, Line.Role.PROSE, line.source()));
    }

    /** Text in which not even a list's or a quote's marker has a meaning. */
    String literal(String text) {
        String escaped = NUMBERED.matcher(withoutBlockMarkup(text)).replaceFirst("$1\\\\$2");
        boolean marker = !escaped.isEmpty()
                && "-+*".indexOf(escaped.charAt(0)) >= 0
                && (escaped.length() == 1 || Character.isWhitespace(escaped.charAt(1)) || Markdown.isRule(escaped));
        return marker ? "\\" + escaped : escaped;
    }

    private String fromMarkdown(String line, String text) {
        if (text.startsWith("<")) {
            Matcher heading = HTML_HEADING.matcher(text);
            return heading.matches()
                    ? heading(heading)
                    : Inline.convert(HTML_WRAPPER.matcher(text).replaceFirst(""), dialect);
        }
        // A link's definition renders as nothing, and the link that needs it may be in another section.
        return text.startsWith("[") && DEFINITION.matcher(text).lookingAt()
                ? "\\" + Inline.convert(text, dialect)
                : Inline.convert(line, dialect);
    }

    private String fromWiki(String line, String text) {
        Matcher item = WIKI_ITEM.matcher(text);
        if (item.matches()) {
            return wikiMarker(item.group(1)) + withoutBlockMarkup(item.group(2));
        }
        itemNumbers[0] = text.charAt(0) == 'h' || text.endsWith(":") || text.endsWith("*") ? 0 : itemNumbers[0];
        Matcher heading = WIKI_HEADING.matcher(text);
        if (heading.matches()) {
            return heading.group(2).isBlank() ? "" : heading(heading);
        }
        return text.startsWith("bq. ") ? "> " + withoutBlockMarkup(text.substring(4)) : fromPlain(line, text);
    }

    private String wikiMarker(String marks) {
        int depth = marks.length() - 1;
        // An item cannot be deeper than one level below the item before it.
        while (depth > 0 && itemNumbers[depth - 1] == 0) {
            depth--;
        }
        itemNumbers[depth]++;
        for (int deeper = depth + 1; deeper < MAX_DEPTH; deeper++) {
            itemNumbers[deeper] = 0;
        }
        return "    ".repeat(depth) + (marks.endsWith("#") ? itemNumbers[depth] + ". " : "- ");
    }

    private String fromPlain(String line, String text) {
        Matcher item = Markdown.ITEM.matcher(text);
        Matcher bullet = BULLET.matcher(text);
        boolean listed = item.lookingAt() && item.end() < text.length();
        if (!listed && !bullet.lookingAt()) {
            int quote = text.startsWith("> ") ? 2 : 0;
            listIndent = Texts.indent(line) == 0 ? -1 : listIndent;
            return text.substring(0, quote) + (text.equals(">") ? text : literal(text.substring(quote)));
        }
        int indent = Texts.indent(line);
        listIndent = listIndent < 0 ? indent : Math.min(indent, listIndent);
        String marker = listed ? item.group().strip() : "-";
        return (indent > listIndent + 1 ? "   " : "") + marker + " "
                + withoutBlockMarkup(text.substring(listed ? item.end() : bullet.end()));
    }

    private String withoutBlockMarkup(String text) {
        String inline = Inline.convert(text, dialect);
        boolean opens = inline.startsWith("#")
                || inline.startsWith(">")
                || inline.startsWith("=")
                || (inline.startsWith("[") && DEFINITION.matcher(inline).lookingAt());
        return opens ? "\\" + inline : inline;
    }

    private String heading(Matcher heading) {
        return "#".repeat(Integer.parseInt(heading.group(1))) + " "
                + Inline.convert(heading.group(2).strip(), dialect);
    }

    /** A row wider than its table starts another, since a renderer drops the cells beyond the header's. */
    private void addRow(Line line, String text, List<Line> out) {
        List<String> cells = new ArrayList<>();
        CELLS.split(text)
                .forEach(cell -> cells.add(
                        Inline.convert(cell, dialect).replace("\\|", "|").replace("|", "\\|")));
        List<String> inner = cells.subList(
                1, Math.max(2, cells.size() - (cells.get(cells.size() - 1).isEmpty() ? 1 : 0)));
        boolean header = inner.size() > tableColumns;
        if (header) {
            out.add(new Line("", Line.Role.PROSE, line.source()));
        }
        out.add(new Line("| " + String.join(" | ", inner) + " |", Line.Role.PROSE, line.source()));
        if (header) {
            tableColumns = inner.size();
            out.add(new Line("|" + "---|".repeat(tableColumns), Line.Role.PROSE, line.source()));
        }
    }
}
