package dev.bugline.intake.domain.markup;

import com.google.common.collect.Lists;
import dev.bugline.events.Citation;
import dev.bugline.events.Trace;
import dev.bugline.intake.domain.Citations;
import dev.bugline.intake.domain.Texts;
import dev.bugline.intake.domain.trace.Found;
import dev.bugline.intake.domain.trace.LogLines;
import dev.bugline.intake.domain.trace.Traces;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A text as lines of CommonMark in which traces, logs and code are fenced, with what was found in it.
 *
 * @param traceCharacters how much of the text is stack traces
 * @param ownCharacters how much of it is neither trace nor log
 */
public record Page(
        List<Line> lines, List<Trace> traces, List<Citation> citations, int traceCharacters, int ownCharacters) {
    private static final int MAX_CITATIONS = 1000;

    /** Without a dialect, the text tells its own. */
    public static Page ofProse(String text, @Nullable Dialect known) {
        List<String> source = Texts.lines(text);
        Dialect dialect = known == null ? Dialect.of(source) : known;
        List<Line> lines = switch (dialect) {
            case MARKDOWN -> MarkdownBlocks.split(Macros.asFences(source));
            case WIKI -> WikiBlocks.split(source);
            case PLAIN -> numbered(source);
        };
        return of(lines, dialect);
    }

    public static Page ofCode(String text) {
        List<Line> lines = new ArrayList<>();
        Markdown.addFenced(numbered(Texts.lines(text)), "", lines);
        return of(lines, Dialect.PLAIN);
    }

    private static List<Line> numbered(List<String> source) {
        List<Line> lines = new ArrayList<>(source.size());
        source.forEach(text -> lines.add(new Line(text, Line.Role.PROSE, lines.size())));
        return lines;
    }

    private static Page of(List<Line> lines, Dialect dialect) {
        List<Found> found = Traces.in(Lists.transform(lines, Line::text));
        BitSet loose = new BitSet();
        found.forEach(trace -> loose.set(trace.start(), trace.end()));
        List<Citation> citations = new ArrayList<>();
        int traceCharacters = 0;
        int ownCharacters = 0;
        for (int at = 0; at < lines.size(); at++) {
            String text = lines.get(at).text();
            if (loose.get(at)) {
                traceCharacters += text.length();
            } else if (citations.size() < MAX_CITATIONS) {
                citations.addAll(Citations.in(text, lines.get(at).isCode()));
            }
            ownCharacters += found.isEmpty() || loose.get(at) || LogLines.isLogged(text) ? 0 : text.length();
        }
        LooseCode.mark(lines, dialect, loose);
        List<Trace> traces = found.stream().map(Found::trace).toList();
        return new Page(convert(lines, dialect, loose), traces, citations, traceCharacters, ownCharacters);
    }

    private static List<Line> convert(List<Line> lines, Dialect dialect, BitSet loose) {
        List<Line> out = new ArrayList<>(lines.size() + 8);
        LineConverter converter = new LineConverter(dialect);
        int at = 0;
        while (at < lines.size()) {
            int end = at;
            while (end < lines.size() && loose.get(end) && !lines.get(end).isCode()) {
                end++;
            }
            if (end > at) {
                Markdown.addFenced(lines.subList(at, end), "", out);
            } else if (lines.get(at).isCode()) {
                out.add(lines.get(at));
            } else {
                converter.convert(lines.get(at), out);
            }
            at = Math.max(end, at + 1);
        }
        return out;
    }
}
