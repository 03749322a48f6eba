package dev.bugline.formatting.domain;

import com.google.common.base.Strings;
import dev.bugline.events.Section;
import dev.bugline.events.SectionKind;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Writes a report's sections in order. A one-line section gets a bold label where it will not seem part of another. */
final class Sections {
    private final int level;
    private final Language language;
    private final List<String> blocks = new ArrayList<>();
    private SectionKind previous = SectionKind.OTHER;
    private boolean underHeading;

    private Sections(int level, Language language) {
        this.level = level;
        this.language = language;
    }

    static String write(List<Section> sections, int level, Language language) {
        Sections writer = new Sections(level, language);
        sections.forEach(writer::add);
        return Markdown.blocks(writer.blocks);
    }

    private void add(Section section) {
        SectionKind kind = section.getKind();
        String text = Enclosure.below(level, section.getText());
        String own = Markdown.escape(Strings.nullToEmpty(section.getHeading()));
        String usual = kind == previous ? "" : usualHeading(kind);
        String name = own.isEmpty() ? usual : own;
        boolean diagnosis =
                kind == SectionKind.CAUSE || (kind == SectionKind.IMPACT && (underHeading || own.isEmpty()));
        if (name.isEmpty()) {
            blocks.add(text);
        } else if (diagnosis && kind == previous) {
            blocks.add(Markdown.labelled(name, text));
        } else if (diagnosis) {
            // "Where" or "Direct effects" is a label within the diagnosis, whose own heading held no text.
            String lower = name.toLowerCase(Locale.ROOT);
            boolean names = lower.contains("caus") || lower.contains("impact");
            addHeaded(names ? name : usual, names ? text : Markdown.labelled(name, text));
        } else if (Markdown.isLine(text) && (!underHeading || isResult(kind))) {
            blocks.add(Markdown.labelled(name, text));
        } else {
            addHeaded(name, text);
        }
        previous = kind;
    }

    private void addHeaded(String heading, String text) {
        blocks.add("#".repeat(level) + " " + heading + "\n\n" + text);
        underHeading = true;
    }

    /** A result reads best right below the steps that lead to it. */
    private boolean isResult(SectionKind kind) {
        Set<SectionKind> results = EnumSet.of(SectionKind.EXPECTED, SectionKind.ACTUAL);
        return results.contains(kind) && previous == SectionKind.REPRODUCTION;
    }

    private String usualHeading(SectionKind kind) {
        return switch (kind) {
            case REPRODUCTION -> language.say(Phrase.REPRODUCTION);
            case EXPECTED -> language.say(Phrase.EXPECTED);
            case ACTUAL -> language.say(Phrase.ACTUAL);
            case CAUSE -> language.say(Phrase.CAUSE);
            case IMPACT -> language.say(Phrase.IMPACT);
            case SUMMARY, EVIDENCE, REMEDY, VERIFICATION, ENVIRONMENT, LOG, OTHER -> "";
        };
    }
}
