package dev.bugline.jira.domain.markup;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.List;
import org.commonmark.node.Node;
import org.jspecify.annotations.Nullable;

/** Jira's two kinds of rich text: ADF on Cloud, wiki markup on Data Center. */
public enum Markup {
    ADF,
    WIKI;

    static final String CUT_NOTICE = "The text is cut here to fit Jira's limit. The whole text is attached.";

    /**
     * Renders the text with the footer as its last line.
     *
     * @param limit the most characters of wiki markup, or of the ADF document as compact JSON
     * @throws IllegalArgumentException if the text must be cut and the limit has no room for the footer
     */
    public Rendered render(String commonMark, String footer, int limit) {
        Source source = Source.parse(commonMark);
        Outline whole = Outline.of(source, source.blocks(), generousBudget(limit));
        if (whole.cutBlock() == null && source.text().length() == commonMark.length()) {
            JsonNode value = write(whole.blocks(), List.of(footer));
            if (length(value) <= limit) {
                return new Rendered(value, false);
            }
        }
        List<String> ending = List.of(CUT_NOTICE, footer);
        if (!fits(List.of(), ending, limit)) {
            throw new IllegalArgumentException("A limit of " + limit + " characters has no room for the footer");
        }
        return new Rendered(write(cut(source, ending, limit), ending), true);
    }

    /** The text of a description or comment as Jira returns it: an ADF document, wiki markup or null. */
    public static String plainText(@Nullable JsonNode richText) {
        if (richText == null) {
            return "";
        }
        return richText.isTextual() ? WikiReader.read(richText.asText()) : AdfReader.read(richText);
    }

    /** Bisects on how much is read. Each try costs no more than the limit, however long the text is. */
    private List<Block> cut(Source source, List<String> ending, int limit) {
        long fitting = 0;
        long tooLarge = generousBudget(limit);
        while (tooLarge - fitting > 1) {
            long budget = (fitting + tooLarge) / 2;
            if (fits(Outline.of(source, source.blocks(), budget).blocks(), ending, limit)) {
                fitting = budget;
            } else {
                tooLarge = budget;
            }
        }
        Outline longest = Outline.of(source, source.blocks(), fitting);
        Node cutBlock = longest.cutBlock();
        if (cutBlock == null) {
            return longest.blocks();
        }
        Outline alone = Outline.of(source, List.of(cutBlock), generousBudget(limit));
        if (alone.cutBlock() != null || !fits(alone.blocks(), ending, limit)) {
            return longest.blocks();
        }
        List<Node> before = source.blocks().subList(0, source.blocks().indexOf(cutBlock));
        return Outline.of(source, before, fitting).blocks();
    }

    /** More than any text that fits can use. */
    private static long generousBudget(int limit) {
        return 4L * limit;
    }

    private boolean fits(List<Block> blocks, List<String> ending, int limit) {
        return length(write(blocks, ending)) <= limit;
    }

    private JsonNode write(List<Block> blocks, List<String> ending) {
        List<Block> all = new ArrayList<>(blocks);
        ending.stream().filter(line -> !line.isEmpty()).forEach(line -> all.add(Block.Paragraph.of(line, Style.PLAIN)));
        return switch (this) {
            case ADF -> AdfWriter.write(all);
            case WIKI -> TextNode.valueOf(WikiWriter.write(all));
        };
    }

    private static int length(JsonNode value) {
        return (value.isTextual() ? value.asText() : value.toString()).length();
    }
}
