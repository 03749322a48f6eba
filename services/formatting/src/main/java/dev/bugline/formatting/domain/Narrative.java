package dev.bugline.formatting.domain;

import dev.bugline.events.Report;
import dev.bugline.events.Section;
import dev.bugline.events.SectionKind;
import java.util.ArrayList;
import java.util.List;

/** Shares a report's sections among the parts of its ticket, so that each appears once. */
final class Narrative {
    private static final String UNTICKED = "- [ ] ";

    private final Language language;
    private final List<Section> story = new ArrayList<>();
    private final List<Section> details = new ArrayList<>();
    private final List<String> criteria = new ArrayList<>();

    Narrative(Report report, Language language) {
        this.language = language;
        List<Section> sections = report.getSections().stream()
                .filter(section -> !section.getText().isBlank())
                .toList();
        int closing = sections.size();
        while (closing > 0 && sections.get(closing - 1).getKind() == SectionKind.OTHER) {
            closing--;
        }
        // A report that offers a fix is read for it, so its evidence and closing notes wait until after the plan.
        boolean planned = !report.getRemedies().isEmpty() && closing > 0;
        boolean oneScenario =
                count(sections, SectionKind.EXPECTED) == 1 && count(sections, SectionKind.REPRODUCTION) == 1;
        for (int index = 0; index < sections.size(); index++) {
            Section section = sections.get(index);
            String text = section.getText().strip();
            SectionKind kind = section.getKind();
            if (kind == SectionKind.EXPECTED && oneScenario && Markdown.isLine(text)) {
                criteria.add(UNTICKED + language.say(Phrase.GIVEN_STEPS, text));
            } else if (kind == SectionKind.VERIFICATION && text.lines().allMatch(line -> line.startsWith(UNTICKED))) {
                criteria.add(Enclosure.below(2, text));
            } else if (planned && section.getHeading() != null && (kind == SectionKind.EVIDENCE || index >= closing)) {
                details.add(section);
            } else {
                story.add(section);
            }
        }
    }

    /** What comes first, in the author's order and under the author's headings. */
    String story() {
        return write(story, 2, language);
    }

    String details() {
        return write(details, 3, language);
    }

    /** The report's own checklist and expected result, as lines of a task list. */
    List<String> criteria() {
        return criteria;
    }

    /** The sections in order, with headings of the given level. */
    static String write(List<Section> sections, int level, Language language) {
        List<String> blocks = new ArrayList<>();
        SectionKind previous = SectionKind.OTHER;
        for (Section section : sections) {
            String text = Enclosure.below(level, section.getText());
            boolean turn = section.getKind() != previous;
            String heading = section.getHeading() == null
                    ? (turn ? usualHeading(section.getKind(), language) : "")
                    : Markdown.escape(section.getHeading());
            boolean major = turn && (section.getKind() == SectionKind.CAUSE || section.getKind() == SectionKind.IMPACT);
            if (heading.isEmpty()) {
                blocks.add(text);
            } else if (Markdown.isLine(text) && !major) {
                blocks.add(Markdown.labelled(heading, text));
            } else {
                blocks.add("#".repeat(level) + " " + heading + "\n\n" + text);
            }
            previous = section.getKind();
        }
        return Markdown.blocks(blocks);
    }

    private static String usualHeading(SectionKind kind, Language language) {
        return switch (kind) {
            case REPRODUCTION -> language.say(Phrase.REPRODUCTION);
            case EXPECTED -> language.say(Phrase.EXPECTED);
            case ACTUAL -> language.say(Phrase.ACTUAL);
            case CAUSE -> language.say(Phrase.CAUSE);
            case IMPACT -> language.say(Phrase.IMPACT);
            case SUMMARY, EVIDENCE, REMEDY, VERIFICATION, ENVIRONMENT, LOG, OTHER -> "";
        };
    }

    private static long count(List<Section> sections, SectionKind kind) {
        return sections.stream().filter(section -> section.getKind() == kind).count();
    }
}
