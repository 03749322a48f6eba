package dev.bugline.intake.domain.report;

import dev.bugline.events.Citation;
import dev.bugline.events.Remedy;
import dev.bugline.events.Section;
import dev.bugline.events.SectionKind;
import dev.bugline.events.Trace;
import dev.bugline.intake.domain.Limits;
import dev.bugline.intake.domain.Texts;
import dev.bugline.intake.domain.markup.Dialect;
import dev.bugline.intake.domain.markup.Markdown;
import dev.bugline.intake.domain.markup.Page;
import dev.bugline.intake.domain.outline.Facts;
import dev.bugline.intake.domain.outline.Masthead;
import dev.bugline.intake.domain.outline.Outline;
import dev.bugline.intake.domain.outline.Part;
import dev.bugline.intake.domain.outline.Remedies;
import dev.bugline.intake.domain.outline.Sections;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** All that a report's scrubbed text yields. */
record Content(
        Masthead masthead,
        String body,
        List<Part> parts,
        Facts facts,
        List<Section> sections,
        List<Remedy> remedies,
        List<Trace> traces,
        List<Citation> citations,
        boolean mostlyTrace) {
    private static final int MAX_TRACES = 20;
    private static final int MAX_SECTIONS = 2000;
    private static final int REMARK_CHARACTERS = 300;

    /** A person who writes these tells of more than a trace, and a merge by the trace alone would be a guess. */
    private static final Set<SectionKind> WRITE_UP =
            EnumSet.of(SectionKind.REPRODUCTION, SectionKind.EXPECTED, SectionKind.CAUSE);

    static Content of(String title, String text, List<Piece> pieces, @Nullable Dialect dialect) {
        Page page = Page.ofProse(text, dialect);
        Masthead masthead = Masthead.of(page.lines(), title);
        List<Part> parts = Outline.of(masthead.rest());
        List<Part> chosen = Remedies.choose(parts);
        List<Section> sections = Sections.of(
                parts.stream().filter(part -> !chosen.contains(part)).toList());
        List<Remedy> remedies = Remedies.of(chosen, parts);
        List<Trace> traces = new ArrayList<>(page.traces());
        List<Citation> citations = new ArrayList<>(page.citations());
        StringBuilder body = new StringBuilder(without(text, masthead.lifted()));
        for (Piece piece : pieces) {
            Page more =
                    piece.style() == Piece.Style.CODE ? Page.ofCode(piece.text()) : Page.ofProse(piece.text(), dialect);
            String markdown = switch (piece.style()) {
                case LIST -> list(piece.text());
                case TRACE -> Markdown.fenced(piece.text());
                case CONTEXT ->
                    Markdown.join(
                            more.lines().stream().map(Markdown::withoutHeading).toList());
                case PROSE, CODE -> Markdown.join(more.lines());
            };
            if (!markdown.isEmpty()) {
                sections.add(Sections.section(piece.kind(), piece.heading(), markdown));
            }
            if (piece.style() == Piece.Style.CONTEXT) {
                continue;
            }
            if (piece.style() != Piece.Style.TRACE) {
                traces.addAll(more.traces());
                citations.addAll(more.citations());
            }
            body.append(body.isEmpty() ? "" : "\n\n")
                    .append(piece.heading().isEmpty() ? "" : piece.heading() + ":\n")
                    .append(piece.text());
        }
        boolean writtenUp =
                !remedies.isEmpty() || sections.stream().anyMatch(section -> WRITE_UP.contains(section.getKind()));
        boolean mostlyTrace = !writtenUp && isMostlyTrace(page);
        if (sections.size() > MAX_SECTIONS || size(sections, remedies) > 3L * Limits.REPORT_BYTES / 2) {
            // Markup has swollen the text past what an event can carry; fenced, it is all still there.
            sections = List.of(Sections.section(SectionKind.SUMMARY, "", Markdown.fenced(body.toString())));
            remedies = List.of();
        }
        List<Trace> distinct = traces.stream().distinct().limit(MAX_TRACES).toList();
        return new Content(
                masthead,
                body.toString(),
                parts,
                Facts.of(parts),
                sections,
                remedies,
                distinct,
                citations,
                mostlyTrace);
    }

    private static boolean isMostlyTrace(Page page) {
        int own = page.ownCharacters();
        return !page.traces().isEmpty() && page.traceCharacters() >= (own <= REMARK_CHARACTERS ? own : 9L * own);
    }

    private static String without(String text, List<Integer> lifted) {
        if (lifted.isEmpty()) {
            return Texts.withoutLeadingBlankLines(text);
        }
        List<String> lines = Texts.lines(text);
        return Texts.withoutLeadingBlankLines(IntStream.range(0, lines.size())
                .filter(index -> !lifted.contains(index))
                .mapToObj(lines::get)
                .collect(Collectors.joining("\n")));
    }

    private static String list(String lines) {
        return lines.lines().map(line -> "- " + Markdown.escape(line)).collect(Collectors.joining("\n"));
    }

    private static long size(List<Section> sections, List<Remedy> remedies) {
        return sections.stream()
                        .mapToLong(section -> section.getText().length())
                        .sum()
                + remedies.stream()
                        .mapToLong(remedy -> remedy.toString().length())
                        .sum();
    }
}
