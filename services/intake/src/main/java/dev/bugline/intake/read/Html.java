package dev.bugline.intake.read;

import java.util.Set;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeVisitor;

/** The text of a page or an HTML mail, with its lines, headings, lists and links. */
final class Html implements NodeVisitor {
    private static final Set<String> PARAGRAPHS =
            Set.of("p", "ul", "ol", "table", "blockquote", "pre", "h1", "h2", "h3", "h4", "h5", "h6");

    private final StringBuilder text = new StringBuilder();
    private int preformatted;

    private Html() {}

    static String toText(String html) {
        Html visitor = new Html();
        Jsoup.parse(html).body().traverse(visitor);
        return visitor.text.toString().strip();
    }

    @Override
    public void head(Node node, int depth) {
        if (node instanceof TextNode words) {
            String run = preformatted > 0 ? words.getWholeText() : words.text();
            text.append(preformatted == 0 && atLineStart() ? run.stripLeading() : run);
        } else if (node instanceof Element element) {
            breakLine(element);
            String tag = element.normalName();
            switch (tag) {
                case "br" -> text.append('\n');
                case "li" ->
                    text.append(
                            element.parent() != null && element.parent().nameIs("ol")
                                    ? (element.elementSiblingIndex() + 1) + ". "
                                    : "- ");
                case "td", "th" -> text.append(atLineStart() ? "" : " | ");
                case "pre" -> text.append(preformatted++ == 0 ? "```\n" : "");
                case "h1", "h2", "h3", "h4", "h5", "h6" ->
                    text.append("#".repeat(tag.charAt(1) - '0')).append(' ');
                default -> {}
            }
        }
    }

    @Override
    public void tail(Node node, int depth) {
        if (node instanceof Element element) {
            String address = element.nameIs("a") ? element.attr("href") : "";
            if (address.startsWith("http") && !element.ownText().equals(address)) {
                text.append(" (").append(address).append(')');
            }
            if (element.nameIs("pre") && --preformatted == 0) {
                text.append(atLineStart() ? "```" : "\n```");
            }
            breakLine(element);
        }
    }

    private void breakLine(Element element) {
        boolean cell = element.nameIs("td") || element.nameIs("th");
        if (element.isBlock() && !cell && !atLineStart()) {
            text.append(PARAGRAPHS.contains(element.normalName()) ? "\n\n" : "\n");
        }
    }

    private boolean atLineStart() {
        return text.isEmpty() || text.charAt(text.length() - 1) == '\n';
    }
}
