package dev.bugline.jira.domain.markup;

import dev.bugline.jira.domain.markup.Style.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Writes spans as lines of wiki markup. No effect there can cross a line or have a space just inside it. */
final class WikiLines {
    // An empty line would end a list, and an empty cell would turn the next one into a header.
    private static final String BLANK = "\u00a0";
    private static final String BOUNDARIES = " \t.,:;()'\"/";

    private WikiLines() {}

    static String paragraph(List<Span> spans) {
        return join(spans, "\n", false);
    }

    static String oneLine(List<Span> spans, boolean inCell) {
        return join(spans, " ", inCell);
    }

    private static String join(List<Span> spans, String lineBreak, boolean inCell) {
        StringJoiner lines = new StringJoiner(lineBreak);
        for (Spans line : split(spans)) {
            String markup = line(line.toList(), inCell);
            lines.add(markup.isBlank() ? BLANK : markup);
        }
        return lines.toString();
    }

    private static List<Spans> split(List<Span> spans) {
        List<Spans> lines = new ArrayList<>(List.of(new Spans()));
        for (Span span : spans) {
            String[] parts = span.text().split("\n", -1);
            for (int index = 0; index < parts.length; index++) {
                if (index > 0) {
                    lines.add(new Spans());
                }
                String part = parts[index];
                int indent = part.length() - part.stripLeading().length();
                String words = part.strip();
                Spans line = lines.get(lines.size() - 1);
                line.add(part.substring(0, indent), Style.PLAIN);
                line.add(words, span.style());
                line.add(part.substring(indent + words.length()), Style.PLAIN);
            }
        }
        return lines;
    }

    private static String line(List<Span> spans, boolean inCell) {
        StringBuilder markup = new StringBuilder();
        for (int index = 0; index < spans.size(); index++) {
            Span span = spans.get(index);
            String href = span.style().href();
            if (href == null) {
                boolean standsAlone = (index == 0 || isBoundary(spans.get(index - 1), true))
                        && (index == spans.size() - 1 || isBoundary(spans.get(index + 1), false));
                markup.append(marked(span, standsAlone, inCell));
            } else if (span.text().equals(href) && span.style().marks().isEmpty() && href.startsWith("http")) {
                markup.append('[').append(href).append(']');
            } else {
                markup.append('[')
                        .append(marked(span, true, true))
                        .append('|')
                        .append(href)
                        .append(']');
            }
        }
        return markup.toString();
    }

    private static boolean isBoundary(Span neighbour, boolean atItsEnd) {
        char touching = neighbour.text().charAt(atItsEnd ? neighbour.text().length() - 1 : 0);
        return neighbour.style().equals(Style.PLAIN) && BOUNDARIES.indexOf(touching) >= 0;
    }

    /** An effect that touches a word or another effect needs the form in braces. */
    private static String marked(Span span, boolean standsAlone, boolean enclosed) {
        boolean emphasised = span.style().marks().stream().anyMatch(mark -> mark != Mark.CODE);
        String markup = WikiEscaper.escape(span.text(), enclosed || emphasised);
        for (Mark mark : span.style().marks()) {
            markup = switch (mark) {
                case STRONG -> surround(markup, "*", standsAlone);
                case EM -> surround(markup, "_", standsAlone);
                case STRIKE -> surround(markup, "-", standsAlone);
                case CODE -> standsAlone ? "{{" + markup + "}}" : "{{{}" + markup + "{}}}";
            };
        }
        return markup;
    }

    private static String surround(String markup, String sign, boolean standsAlone) {
        String edge = standsAlone ? sign : "{" + sign + "}";
        return edge + markup + edge;
    }
}
