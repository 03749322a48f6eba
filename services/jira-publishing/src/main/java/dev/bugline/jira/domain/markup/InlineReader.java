package dev.bugline.jira.domain.markup;

import dev.bugline.jira.domain.markup.Style.Mark;
import java.util.List;
import java.util.regex.Pattern;
import org.commonmark.ext.gfm.strikethrough.Strikethrough;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.jspecify.annotations.Nullable;

/** Flattens the inline nodes of one paragraph, heading or cell into spans. */
final class InlineReader {
    private static final Pattern SAFE_ADDRESS = Pattern.compile("(?i)(?:https?://|mailto:)[^\\s/]");
    private static final int LONGEST_ADDRESS = 2_000;
    private static final String UNSAFE_IN_ADDRESS = "\"<>[\\]^`{|}";

    private final Budget budget;
    private final Spans spans = new Spans();

    InlineReader(Budget budget) {
        this.budget = budget;
    }

    List<Span> spans() {
        return spans.toList();
    }

    InlineReader text(String text, Style style) {
        // An address is written again with each of its spans.
        if (budget.pay(style.href() == null ? 0 : style.href().length())) {
            spans.add(budget.take(text), style);
        }
        return this;
    }

    InlineReader children(Node parent, Style style) {
        for (Node node = parent.getFirstChild(); node != null && !budget.exceeded(); node = node.getNext()) {
            read(node, style);
        }
        return this;
    }

    InlineReader title(@Nullable String title, Style style) {
        return title == null || title.isEmpty() ? this : text(" \"" + title + "\"", style);
    }

    private void read(Node node, Style style) {
        if (node instanceof Text text) {
            text(text.getLiteral(), style);
        } else if (node instanceof HtmlInline html) {
            text(html.getLiteral(), style);
        } else if (node instanceof Code code) {
            text(code.getLiteral(), style.with(Mark.CODE));
        } else if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
            text("\n", style);
        } else if (node instanceof StrongEmphasis) {
            children(node, style.with(Mark.STRONG));
        } else if (node instanceof Emphasis) {
            children(node, style.with(Mark.EM));
        } else if (node instanceof Strikethrough) {
            children(node, style.with(Mark.STRIKE));
        } else if (node instanceof Link link) {
            link(link, link.getDestination(), style).title(link.getTitle(), style);
        } else if (node instanceof Image image) {
            link(image, image.getDestination(), style).title(image.getTitle(), style);
        }
    }

    /** An address that may not be a link, or that lies within another link, follows its label as text. */
    private InlineReader link(Node link, String address, Style style) {
        boolean linked = style.href() == null
                && address.length() <= LONGEST_ADDRESS
                && SAFE_ADDRESS.matcher(address).lookingAt();
        Style labelStyle = linked ? style.linkedTo(encode(address)) : style;
        Node label = link.getFirstChild();
        if (label == null
                || (label.getNext() == null
                        && label instanceof Text text
                        && (text.getLiteral().isBlank() || text.getLiteral().equals(address)))) {
            return text(address, labelStyle);
        }
        children(link, labelStyle);
        return linked ? this : text(" (", style).text(address, style).text(")", style);
    }

    private static String encode(String address) {
        StringBuilder encoded = new StringBuilder();
        for (int index = 0; index < address.length(); index++) {
            char character = address.charAt(index);
            boolean unsafe = character <= ' ' || UNSAFE_IN_ADDRESS.indexOf(character) >= 0;
            encoded.append(unsafe ? "%%%02X".formatted((int) character) : String.valueOf(character));
        }
        return encoded.toString();
    }
}
