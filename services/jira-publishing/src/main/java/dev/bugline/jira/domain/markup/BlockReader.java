package dev.bugline.jira.domain.markup;

import com.google.common.base.CharMatcher;
import dev.bugline.jira.domain.markup.Block.Box;
import dev.bugline.jira.domain.markup.Block.Item;
import dev.bugline.jira.domain.markup.Style.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableHead;
import org.commonmark.ext.task.list.items.TaskListItemMarker;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.ThematicBreak;

/** Reads CommonMark's blocks into the shapes that Jira allows, reshaping what may not stand where it does. */
final class BlockReader {
    private static final Pattern LANGUAGE = Pattern.compile("[A-Za-z+#-]{0,14}\\d{0,2}");
    private static final Style BOLD = Style.PLAIN.with(Mark.STRONG);

    private final Source source;
    private final Budget budget;

    BlockReader(Source source, Budget budget) {
        this.source = source;
        this.budget = budget;
    }

    void readTopLevel(Node node, List<Block> into) {
        if (!budget.pay(1)) {
            return;
        }
        if (node instanceof Heading heading) {
            into.add(new Block.Heading(
                    heading.getLevel(), inline().children(node, Style.PLAIN).spans()));
        } else if (node instanceof BlockQuote) {
            List<Block> quoted = nestedBlocks(node);
            if (!quoted.isEmpty()) {
                into.add(new Block.Quote(quoted));
            }
        } else if (node instanceof TableBlock) {
            table(node, into);
        } else if (node instanceof ThematicBreak) {
            into.add(new Block.Rule());
        } else {
            readNested(node, into);
        }
    }

    private List<Block> nestedBlocks(Node parent) {
        List<Block> blocks = new ArrayList<>();
        eachChild(parent, node -> readNested(node, blocks));
        return blocks;
    }

    private void readNested(Node node, List<Block> into) {
        if (node instanceof Paragraph) {
            paragraph(inline().children(node, Style.PLAIN), into);
        } else if (node instanceof FencedCodeBlock fenced) {
            into.add(code(Objects.requireNonNullElse(fenced.getInfo(), ""), fenced.getLiteral()));
        } else if (node instanceof IndentedCodeBlock indented) {
            into.add(code("", indented.getLiteral()));
        } else if (node instanceof ListBlock) {
            list(node, into);
        } else if (node instanceof HtmlBlock html) {
            paragraph(inline().text(html.getLiteral(), Style.PLAIN), into);
        } else if (node instanceof LinkReferenceDefinition definition) {
            // A log line such as "[error]: timeout" parses as a definition.
            String typed = "[" + definition.getLabel() + "]: " + definition.getDestination();
            paragraph(inline().text(typed, Style.PLAIN).title(definition.getTitle(), Style.PLAIN), into);
        } else if (node instanceof Heading) {
            paragraph(inline().children(node, BOLD), into);
        } else if (node instanceof BlockQuote) {
            into.addAll(nestedBlocks(node));
        } else if (node instanceof TableBlock) {
            eachChild(node, section -> eachChild(section, row -> paragraph(rowAsLine(row), into)));
        } else if (node instanceof ThematicBreak) {
            paragraph(inline().text("———", Style.PLAIN), into);
        }
    }

    private static void paragraph(InlineReader read, List<Block> into) {
        if (!read.spans().isEmpty()) {
            into.add(new Block.Paragraph(read.spans()));
        }
    }

    /** Words after the opening fence that name no language are the code's first line. */
    private Block.Code code(String info, String literal) {
        boolean isLanguage = LANGUAGE.matcher(info).matches();
        String text = (isLanguage ? "" : budget.take(info) + "\n") + budget.take(literal);
        return new Block.Code(
                isLanguage ? info.toLowerCase(Locale.ROOT) : "",
                CharMatcher.is('\n').trimTrailingFrom(text));
    }

    private void list(Node list, List<Block> into) {
        List<Item> items = new ArrayList<>();
        eachChild(list, item -> items.add(item(item)));
        if (!items.isEmpty()) {
            int start = list instanceof OrderedList ordered
                    ? Objects.requireNonNullElse(ordered.getMarkerStartNumber(), 1)
                    : 1;
            into.add(new Block.Listing(list instanceof OrderedList, start, items));
        }
    }

    private Item item(Node item) {
        Box box = Box.NONE;
        if (item.getFirstChild() instanceof TaskListItemMarker marker) {
            box = marker.isChecked() ? Box.DONE : Box.TODO;
        }
        List<Block> blocks = nestedBlocks(item);
        return !blocks.isEmpty() && blocks.get(0) instanceof Block.Paragraph lead
                ? new Item(box, lead, blocks.subList(1, blocks.size()))
                : new Item(box, new Block.Paragraph(List.of()), blocks);
    }

    private void table(Node table, List<Block> into) {
        List<List<Block.Paragraph>> rows = new ArrayList<>();
        eachChild(table, section -> eachChild(section, row -> rows.add(cells(row))));
        if (budget.exceeded() && rows.size() > 2) {
            rows.remove(rows.size() - 1);
        }
        rows.removeIf(List::isEmpty);
        if (!rows.isEmpty()) {
            into.add(new Block.Table(rows));
        }
    }

    private List<Block.Paragraph> cells(Node row) {
        List<Block.Paragraph> cells = new ArrayList<>();
        eachChild(row, cell -> {
            String surplus = cell.getNext() == null ? source.surplusCells(row) : "";
            cells.add(new Block.Paragraph(inline().children(cell, Style.PLAIN)
                    .text(surplus, Style.PLAIN)
                    .spans()));
        });
        return cells;
    }

    private InlineReader rowAsLine(Node row) {
        InlineReader line = inline();
        Style style = row.getParent() instanceof TableHead ? BOLD : Style.PLAIN;
        eachChild(
                row,
                cell -> line.children(cell, style)
                        .text(cell.getNext() == null ? source.surplusCells(row) : " | ", Style.PLAIN));
        return line;
    }

    private void eachChild(Node parent, Consumer<Node> read) {
        for (Node child = parent.getFirstChild(); child != null && budget.pay(1); child = child.getNext()) {
            read.accept(child);
        }
    }

    private InlineReader inline() {
        return new InlineReader(budget);
    }
}
