package dev.bugline.jira.domain.markup;

import dev.bugline.jira.domain.markup.Block.Item;
import dev.bugline.jira.domain.markup.Block.Listing;
import dev.bugline.jira.domain.markup.Block.Paragraph;
import dev.bugline.jira.domain.markup.Style.Mark;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;

/** Writes the blocks of wiki markup. */
final class WikiWriter {
    // For any other language, Jira prints an error above the code.
    private static final Set<String> LANGUAGES = Set.of(
            "bash c c# c++ cpp css erlang go groovy haskell html java javascript js json lua objc perl php python r ruby scala sh sql swift xml yaml"
                    .split(" "));

    private WikiWriter() {}

    static String write(List<Block> blocks) {
        StringJoiner markup = new StringJoiner("\n\n");
        blocks.forEach(block -> markup.add(block(block)));
        return markup.toString();
    }

    private static String block(Block block) {
        if (block instanceof Paragraph paragraph) {
            return WikiLines.paragraph(paragraph.spans());
        } else if (block instanceof Block.Heading heading) {
            return "h" + heading.level() + ". " + WikiLines.oneLine(heading.spans(), false);
        } else if (block instanceof Block.Code code) {
            return code(code);
        } else if (block instanceof Block.Quote quote) {
            return "{quote}\n" + write(quote.blocks()) + "\n{quote}";
        } else if (block instanceof Listing list) {
            return list(list, "");
        } else if (block instanceof Block.Table table) {
            return table(table);
        }
        return "----";
    }

    /** Nothing can be escaped inside a macro, so code that would close every macro becomes monospaced lines. */
    private static String code(Block.Code code) {
        String lowerCase = code.text().toLowerCase(Locale.ROOT);
        boolean closesCode = lowerCase.contains("{code");
        boolean closesNoformat = lowerCase.contains("{noformat");
        if ((closesCode && closesNoformat) || lowerCase.contains("{quote")) {
            return block(Paragraph.of(code.text(), Style.PLAIN.with(Mark.CODE)));
        }
        boolean highlighted = LANGUAGES.contains(code.language());
        if (closesNoformat || (highlighted && !closesCode)) {
            return "{code:" + (highlighted ? code.language() : "none") + "}\n" + code.text() + "\n{code}";
        }
        return "{noformat}\n" + code.text() + "\n{noformat}";
    }

    /** Wiki markup always counts from one, so a list that starts elsewhere has its numbers as text. */
    private static String list(Listing list, String outerBullets) {
        boolean counted = list.ordered() && list.start() == 1;
        String bullets = outerBullets + (counted ? "#" : "*");
        StringJoiner lines = new StringJoiner("\n");
        int number = list.start();
        for (Item item : list.items()) {
            lines.add(bullets + " " + block(item.spelledOut(list.ordered() && !counted ? number + ". " : "")));
            item.rest()
                    .forEach(
                            block -> lines.add(block instanceof Listing nested ? list(nested, bullets) : block(block)));
            number++;
        }
        return lines.toString();
    }

    private static String table(Block.Table table) {
        StringJoiner lines = new StringJoiner("\n");
        String bar = "||";
        for (List<Paragraph> cells : table.rows()) {
            StringJoiner row = new StringJoiner(bar, bar, bar);
            cells.forEach(cell -> row.add(WikiLines.oneLine(cell.spans(), true)));
            lines.add(row.toString());
            bar = "|";
        }
        return lines.toString();
    }
}
