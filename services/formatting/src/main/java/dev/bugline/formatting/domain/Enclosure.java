package dev.bugline.formatting.domain;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Document;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Makes a piece of a report's CommonMark keep to its place: it swallows nothing after it and outranks no heading. */
final class Enclosure {
    private static final int DEEPEST = 6;

    private static final Parser BLOCKS = Parser.builder()
            .extensions(List.of(TablesExtension.create()))
            .includeSourceSpans(IncludeSourceSpans.BLOCKS)
            .inlineParserFactory(context -> (lines, node) -> {})
            .build();

    private Enclosure() {}

    /** The text with its open block closed, and with its headings deeper than the given level. */
    static String below(int level, @Nullable String commonMark) {
        String text = trim(Strings.nullToEmpty(commonMark));
        if (!mayReachOut(text)) {
            return text;
        }
        // Whatever is still open at the end takes in this rule, which otherwise is the last block.
        Node document = BLOCKS.parse(text + "\n\n***");
        Node last = document.getLastChild();
        int end = text.length();
        String closing = "";
        if (last instanceof FencedCodeBlock fenced) {
            closing = "\n" + fenced.getFenceCharacter().repeat(fenced.getOpeningFenceLength());
        } else if (last instanceof HtmlBlock) {
            end = last.getSourceSpans().get(0).getInputIndex();
            closing = "\n" + Markdown.fence("", text.substring(end));
        }
        return demote(text.substring(0, end), headings(document), level) + closing;
    }

    /** Keeps the first line's indentation, which may make it code. */
    private static String trim(String text) {
        String lines = text.replace("\r\n", "\n").replace('\r', '\n').stripTrailing();
        return lines.substring(
                lines.lastIndexOf('\n', lines.length() - lines.stripLeading().length()) + 1);
    }

    /** Spares most prose the parser: each block that matters begins with one of a few marks. */
    private static boolean mayReachOut(String text) {
        boolean leading = true;
        for (int at = 0; at < text.length(); at++) {
            char character = text.charAt(at);
            if (character == '\n') {
                leading = true;
            } else if (leading) {
                boolean rule = character == '-' && endsLine(text, at);
                if (rule || "#<=~".indexOf(character) >= 0 || text.startsWith("```", at)) {
                    return true;
                }
                leading = " \t>-+*.)0123456789".indexOf(character) >= 0;
            }
        }
        return false;
    }

    private static boolean endsLine(String text, int at) {
        int next = at + 1;
        while (next < text.length() && (text.charAt(next) == ' ' || text.charAt(next) == '\t')) {
            next++;
        }
        return next == text.length() || text.charAt(next) == '\n';
    }

    /** Without recursion, since a report may nest quotes without limit. */
    private static List<Heading> headings(Node document) {
        List<Heading> headings = new ArrayList<>();
        Deque<Node> waiting = new ArrayDeque<>(List.of(document));
        while (!waiting.isEmpty()) {
            Node node = waiting.pop();
            if (node instanceof Heading heading) {
                headings.add(heading);
            }
            for (Node child = node.getLastChild(); child != null; child = child.getPrevious()) {
                waiting.push(child);
            }
        }
        return headings;
    }

    private static String demote(String text, List<Heading> headings, int level) {
        int shift =
                level + 1 - headings.stream().mapToInt(Heading::getLevel).min().orElse(DEEPEST);
        if (shift <= 0) {
            return text;
        }
        StringBuilder demoted = new StringBuilder(text.length() + 16);
        int copied = 0;
        for (Heading heading : headings) {
            List<SourceSpan> lines = heading.getSourceSpans();
            int depth = Math.min(DEEPEST, heading.getLevel() + shift);
            SourceSpan first = lines.get(0);
            SourceSpan last = lines.get(lines.size() - 1);
            int mark = CharMatcher.anyOf("#=-").indexIn(text, last.getInputIndex());
            if (lines.size() == 1) {
                demoted.append(text, copied, mark).append("#".repeat(depth - heading.getLevel()));
                copied = mark;
            } else if (lines.size() == 2 && heading.getParent() instanceof Document) {
                demoted.append(text, copied, first.getInputIndex())
                        .append("#".repeat(depth))
                        .append(' ')
                        .append(text, first.getInputIndex(), first.getInputIndex() + first.getLength());
                copied = last.getInputIndex() + last.getLength();
            } else {
                // Several lines above a row of dashes were not meant as a heading.
                demoted.append(text, copied, mark).append('\\');
                copied = mark;
            }
        }
        return demoted.append(text, copied, text.length()).toString();
    }
}
