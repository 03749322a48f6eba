package dev.bugline.intake.domain.markup;

import dev.bugline.intake.domain.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Document;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** Splits Markdown into prose and code as CommonMark does, and drops its comments and empty fences. */
final class MarkdownBlocks extends AbstractVisitor {
    private static final int MAX_DEPTH = 20;
    private static final Pattern CODE_SPAN_BEFORE = Pattern.compile("[^`]*+(?:`[^`]*+`[^`]*+){0,50}+`[^`]*+");

    /** Without HTML blocks, a fence right under a tag such as "details" is still a fence. */
    private static final Parser BLOCKS = Parser.builder()
            .enabledBlockTypes(Set.of(
                    FencedCodeBlock.class,
                    IndentedCodeBlock.class,
                    ListBlock.class,
                    BlockQuote.class,
                    Heading.class,
                    ThematicBreak.class))
            .includeSourceSpans(IncludeSourceSpans.BLOCKS)
            .inlineParserFactory(context -> (lines, node) -> {})
            .maxOpenBlockParsers(MAX_DEPTH)
            .build();

    private final List<String> source;
    private final List<Line> lines = new ArrayList<>();
    private int next;

    private MarkdownBlocks(List<String> source) {
        this.source = source;
    }

    static List<Line> split(List<String> source) {
        String text = String.join("\n", source);
        MarkdownBlocks blocks = new MarkdownBlocks(source);
        BLOCKS.parse(text).accept(blocks);
        blocks.addProse(source.size());
        return text.contains("<!--") ? withoutComments(blocks.lines) : blocks.lines;
    }

    @Override
    public void visit(FencedCodeBlock block) {
        String info = Objects.toString(block.getInfo(), "");
        // People put the first line of a log right after the fence, where it would vanish.
        boolean language = !info.contains(" ") && info.length() <= 24;
        add(
                block,
                language ? block.getLiteral() : info + "\n" + block.getLiteral(),
                language && !info.contains("`") ? info : "");
    }

    @Override
    public void visit(IndentedCodeBlock block) {
        add(block, block.getLiteral(), "");
    }

    /** Every block is fenced anew, so that it is closed and stays code when its section is lifted out. */
    private void add(Node block, String code, String language) {
        List<SourceSpan> spans = block.getSourceSpans();
        int first = spans.get(0).getLineIndex();
        addProse(first);
        next = spans.get(spans.size() - 1).getLineIndex() + 1;
        String lead = source.get(first).substring(0, spans.get(0).getColumnIndex());
        if (Markdown.ITEM.matcher(lead).lookingAt()) {
            lines.add(new Line(lead.stripTrailing(), Line.Role.PROSE, first));
        }
        List<Line> content = new ArrayList<>();
        Texts.lines(code).forEach(line -> content.add(new Line(line, Line.Role.CODE, first)));
        List<Line> fenced = new ArrayList<>();
        Markdown.addFenced(content, language, fenced);
        String indent = block.getParent() instanceof Document || lead.contains(">")
                ? ""
                : " ".repeat(Math.min(lead.length(), MAX_DEPTH));
        fenced.forEach(line -> lines.add(line.text().isEmpty() ? line : line.with(indent + line.text())));
    }

    private void addProse(int end) {
        for (; next < end; next++) {
            lines.add(new Line(source.get(next), Line.Role.PROSE, next));
        }
    }

    private static List<Line> withoutComments(List<Line> lines) {
        int lastClose = lines.size() - 1;
        while (lastClose >= 0
                && (lines.get(lastClose).isCode()
                        || !lines.get(lastClose).text().contains("-->"))) {
            lastClose--;
        }
        List<Line> kept = new ArrayList<>();
        boolean inside = false;
        for (int index = 0; index < lines.size(); index++) {
            Line line = lines.get(index);
            String text = line.text();
            if (!inside && (line.isCode() || index > lastClose || !text.contains("<!--"))) {
                kept.add(line);
            } else if (!line.isCode()) {
                StringBuilder visible = new StringBuilder();
                inside = copyVisible(text, inside, index < lastClose, visible);
                if (!visible.toString().isBlank()) {
                    kept.add(line.with(visible.toString().stripTrailing()));
                }
            }
        }
        return kept;
    }

    /** Copies what stands outside comments, and tells whether one is still open. */
    private static boolean copyVisible(String text, boolean startsInside, boolean closesLater, StringBuilder visible) {
        boolean inside = startsInside;
        int at = 0;
        while (true) {
            int mark = text.indexOf(inside ? "-->" : "<!--", at);
            if (inside && mark < 0) {
                return true;
            }
            boolean opens = mark >= 0 && (closesLater || text.lastIndexOf("-->") > mark);
            if (!inside
                    && (!opens
                            || CODE_SPAN_BEFORE.matcher(text).region(at, mark).matches())) {
                visible.append(text, at, text.length());
                return false;
            }
            visible.append(text, at, inside ? at : mark);
            at = mark + (inside ? 3 : 2);
            inside = !inside;
        }
    }
}
