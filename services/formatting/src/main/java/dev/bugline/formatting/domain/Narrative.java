package dev.bugline.formatting.domain;

import com.google.common.base.CharMatcher;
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
                .filter(section -> !section.getText().isBlank() && !repeatsTitle(section, report))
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
        return Sections.write(story, 2, language);
    }

    String details() {
        return Sections.write(details, 3, language);
    }

    /** The report's own checklist and expected result, as lines of a task list. */
    List<String> criteria() {
        return criteria;
    }

    private static boolean repeatsTitle(Section section, Report report) {
        return section.getKind() == SectionKind.SUMMARY
                && CharMatcher.is('.').trimTrailingFrom(section.getText()).equals(report.getTitle());
    }

    private static long count(List<Section> sections, SectionKind kind) {
        return sections.stream().filter(section -> section.getKind() == kind).count();
    }
}
