package dev.bugline.intake.domain.outline;

import dev.bugline.events.Section;
import dev.bugline.events.SectionKind;
import dev.bugline.intake.domain.Texts;
import dev.bugline.intake.domain.markup.Line;
import dev.bugline.intake.domain.markup.Markdown;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns parts into sections, leaving out only a form's boilerplate and headings that say nothing by themselves. */
public final class Sections {
    private static final Set<String> NO_ANSWER = Texts.setOf("no response, sin respuesta");
    private static final Pattern BOX =
            Pattern.compile("\\s*+[-*] \\[[ xX]] ((?i:I|I've|I'm|I’ve|We|He|Acepto|Yes)\\b)?");
    private static final int MAX_BARE_HEADING_WORDS = 4;

    private Sections() {}

    public static List<Section> of(List<Part> parts) {
        List<Section> sections = new ArrayList<>();
        int at = 0;
        while (at < parts.size()) {
            Part part = parts.get(at);
            int end = at + 1;
            while (isBriefFact(part)
                    && end < parts.size()
                    && isBriefFact(parts.get(end))
                    && parts.get(end).kind() == part.kind()) {
                end++;
            }
            if (end > at + 1) {
                sections.add(section(part.kind(), "", factList(parts.subList(at, end))));
            } else if (part.hasText() && !isBoilerplate(part)) {
                boolean factTable = at == 0
                        && parts.size() > 1
                        && part.lines().stream()
                                .allMatch(line -> line.isBlank() || line.text().startsWith("|"));
                sections.add(section(
                        factTable ? SectionKind.OTHER : part.kind(),
                        part.isResumed() ? "" : part.marker().name(),
                        part.text()));
            } else if (!part.hasText()
                    && saysSomething(
                            part,
                            end < parts.size()
                                    && parts.get(end).marker().level()
                                            > part.marker().level())) {
                sections.add(section(
                        part.kind(), "", "**" + Markdown.escape(part.marker().name()) + "**"));
            }
            at = end;
        }
        return sections;
    }

    public static Section section(SectionKind kind, String heading, String text) {
        return Section.newBuilder()
                .setKind(kind)
                .setHeading(heading.isEmpty() ? null : heading)
                .setText(text)
                .build();
    }

    /** Several one-line facts in a row read better as one list than as a section each. */
    private static boolean isBriefFact(Part part) {
        return part.meaning().isFact()
                && !part.isResumed()
                && !part.marker().value().isEmpty()
                && part.kind() != SectionKind.IMPACT
                && part.text().equals(part.marker().value());
    }

    private static String factList(List<Part> facts) {
        List<String> items = new ArrayList<>();
        facts.forEach(fact -> items.add("- **" + Markdown.escape(fact.marker().name()) + ":** "
                + fact.marker().value()));
        return String.join("\n", items);
    }

    private static boolean saysSomething(Part part, boolean hasSubsections) {
        Marker marker = part.marker();
        if (part.isResumed() || marker.key().isEmpty() || marker.exact()) {
            return false;
        }
        boolean question = marker.name().endsWith("?")
                && marker.meaning() != Meaning.UNKNOWN
                && Texts.words(marker.key()).size() <= MAX_BARE_HEADING_WORDS;
        boolean label = marker.meaning() != Meaning.UNKNOWN
                && marker.meaning() != Meaning.BUG
                && Texts.words(marker.key()).size() <= MAX_BARE_HEADING_WORDS
                && hasSubsections;
        return !question && !label;
    }

    private static boolean isBoilerplate(Part part) {
        List<Line> lines = part.lines().stream().filter(line -> !line.isBlank()).toList();
        if (lines.size() == 1
                && lines.get(0).text().length() < 24
                && NO_ANSWER.contains(Texts.key(lines.get(0).text()))) {
            return true;
        }
        boolean asked = part.meaning() == Meaning.CONSENT;
        return (asked || part.meaning() == Meaning.UNKNOWN)
                && lines.stream().allMatch(line -> {
                    Matcher box = BOX.matcher(line.text());
                    return box.lookingAt()
                            && (box.group(1) != null
                                    || (asked && !part.marker().key().endsWith("checklist")));
                });
    }
}
