package dev.bugline.jira.domain.markup;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.Extension;
import org.commonmark.ext.autolink.AutolinkExtension;
import org.commonmark.ext.autolink.AutolinkType;
import org.commonmark.ext.gfm.strikethrough.StrikethroughExtension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.task.list.items.TaskListItemsExtension;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** A CommonMark text with its top-level blocks. Markup that is nested too deeply stays as typed. */
record Source(String text, List<Node> blocks) {
    // A list and its item count as one each, so this allows eight levels of lists.
    private static final int MAX_BLOCK_NESTING = 16;
    private static final int MAX_INLINE_NESTING = 16;
    private static final int MAX_TABLE_CELLS = 50_000;
    // The parser's time grows with the square of a paragraph's unclosed brackets.
    private static final int MAX_BRACKETS = 32_768;
    private static final Pattern CELL_BAR = Pattern.compile("(?<!\\\\)\\|");
    private static final Parser WITH_TABLES =
            parser(TablesExtension.builder().maxCells(MAX_TABLE_CELLS).build());

    /** Parses the text, or its start if it has more brackets than a field of Jira has characters. */
    static Source parse(String whole) {
        String text = whole.substring(0, endOfAffordableBrackets(whole));
        try {
            return new Source(text, children(WITH_TABLES.parse(text)));
        } catch (IllegalArgumentException tooManyCells) {
            return new Source(text, children(parser().parse(text)));
        }
    }

    private static int endOfAffordableBrackets(String text) {
        int bracket = text.indexOf('[');
        for (int seen = 0; seen < MAX_BRACKETS && bracket >= 0; seen++) {
            bracket = text.indexOf('[', bracket + 1);
        }
        return bracket < 0 ? text.length() : bracket;
    }

    private static List<Node> children(Node parent) {
        List<Node> children = new ArrayList<>();
        for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) {
            children.add(child);
        }
        return children;
    }

    /** What a table row holds beyond the header's columns, which the parser leaves out of the tree. */
    String surplusCells(Node row) {
        SourceSpan span = row.getSourceSpans().get(0);
        String line = text.substring(span.getInputIndex(), span.getInputIndex() + span.getLength())
                .strip();
        int columns = children(row).size();
        String[] cells = CELL_BAR.split(line.startsWith("|") ? line.substring(1) : line, columns + 1);
        return cells.length <= columns || cells[columns].isEmpty() ? "" : " |" + cells[columns];
    }

    private static Parser parser(Extension... further) {
        Stream<Extension> always = Stream.of(
                // One tilde is a home folder far more often than a deletion.
                StrikethroughExtension.builder().requireTwoTildes(true).build(),
                AutolinkExtension.builder().linkTypes(AutolinkType.URL).build(),
                TaskListItemsExtension.create());
        return Parser.builder()
                .extensions(Stream.concat(always, Stream.of(further)).toList())
                .includeSourceSpans(IncludeSourceSpans.BLOCKS)
                .maxOpenBlockParsers(MAX_BLOCK_NESTING)
                .maxInlineNesting(MAX_INLINE_NESTING)
                .build();
    }
}
