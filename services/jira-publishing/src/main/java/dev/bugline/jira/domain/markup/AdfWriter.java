package dev.bugline.jira.domain.markup;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bugline.jira.domain.markup.Block.Box;
import dev.bugline.jira.domain.markup.Block.Item;
import dev.bugline.jira.domain.markup.Block.Listing;
import dev.bugline.jira.domain.markup.Block.Paragraph;
import java.util.List;
import java.util.Locale;

/** Writes the Atlassian Document Format. */
final class AdfWriter {
    private int tasksWritten;

    private AdfWriter() {}

    static ObjectNode write(List<Block> blocks) {
        ObjectNode document =
                JsonNodeFactory.instance.objectNode().put("version", 1).put("type", "doc");
        AdfWriter writer = new AdfWriter();
        for (Block block : blocks) {
            if (isChecklist(block)) {
                writer.checklist((Listing) block, document);
            } else {
                block(block, document);
            }
        }
        return document;
    }

    /** An ADF task holds only one paragraph and further tasks. Any other list shows its boxes as text. */
    private static boolean isChecklist(Block block) {
        return block instanceof Listing list
                && !list.ordered()
                && list.items().stream()
                        .allMatch(item ->
                                item.box() != Box.NONE && item.rest().stream().allMatch(AdfWriter::isChecklist));
    }

    private void checklist(Listing list, ObjectNode parent) {
        ObjectNode tasks = add(parent, "taskList");
        identify(tasks);
        for (Item item : list.items()) {
            ObjectNode task = add(tasks, "taskItem");
            identify(task).put("state", item.box().name());
            spans(item.lead().spans(), task);
            item.rest().forEach(nested -> checklist((Listing) nested, tasks));
        }
    }

    private ObjectNode identify(ObjectNode node) {
        tasksWritten++;
        return node.putObject("attrs").put("localId", "task-" + tasksWritten);
    }

    private static void block(Block block, ObjectNode parent) {
        if (block instanceof Paragraph paragraph) {
            spans(paragraph.spans(), add(parent, "paragraph"));
        } else if (block instanceof Block.Heading heading) {
            ObjectNode node = add(parent, "heading");
            node.putObject("attrs").put("level", heading.level());
            spans(heading.spans(), node);
        } else if (block instanceof Block.Code code) {
            ObjectNode node = add(parent, "codeBlock");
            if (!code.language().isEmpty()) {
                node.putObject("attrs").put("language", code.language());
            }
            text(code.text(), Style.PLAIN, node);
        } else if (block instanceof Block.Quote quote) {
            ObjectNode node = add(parent, "blockquote");
            quote.blocks().forEach(quoted -> block(quoted, node));
        } else if (block instanceof Listing list) {
            list(list, parent);
        } else if (block instanceof Block.Table table) {
            table(table, add(parent, "table"));
        } else {
            add(parent, "rule");
        }
    }

    private static void list(Listing list, ObjectNode parent) {
        ObjectNode node = add(parent, list.ordered() ? "orderedList" : "bulletList");
        if (list.start() != 1) {
            node.putObject("attrs").put("order", list.start());
        }
        for (Item item : list.items()) {
            ObjectNode itemNode = add(node, "listItem");
            block(item.spelledOut(""), itemNode);
            item.rest().forEach(block -> block(block, itemNode));
        }
    }

    private static void table(Block.Table table, ObjectNode node) {
        String cellType = "tableHeader";
        for (List<Paragraph> cells : table.rows()) {
            ObjectNode row = add(node, "tableRow");
            for (Paragraph cell : cells) {
                block(cell, add(row, cellType));
            }
            cellType = "tableCell";
        }
    }

    private static void spans(List<Span> spans, ObjectNode parent) {
        for (Span span : spans) {
            String[] lines = span.text().split("\n", -1);
            for (int index = 0; index < lines.length; index++) {
                if (index > 0) {
                    add(parent, "hardBreak");
                }
                text(lines[index], span.style(), parent);
            }
        }
    }

    private static void text(String text, Style style, ObjectNode parent) {
        if (text.isEmpty()) {
            return;
        }
        ObjectNode node = add(parent, "text").put("text", text);
        if (style.equals(Style.PLAIN)) {
            return;
        }
        ArrayNode marks = node.putArray("marks");
        style.marks().forEach(mark -> marks.addObject().put("type", mark.name().toLowerCase(Locale.ROOT)));
        if (style.href() != null) {
            marks.addObject().put("type", "link").putObject("attrs").put("href", style.href());
        }
    }

    private static ObjectNode add(ObjectNode parent, String type) {
        return parent.withArrayProperty("content").addObject().put("type", type);
    }
}
