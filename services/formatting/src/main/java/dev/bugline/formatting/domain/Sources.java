package dev.bugline.formatting.domain;

import com.google.common.base.Strings;
import dev.bugline.events.Origin;
import dev.bugline.events.Report;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says where a report came from. */
final class Sources {
    private Sources() {}

    static String of(Origin origin, Report report, Language language) {
        return language.label(
                Phrase.SOURCE,
                List.of(
                        Markdown.link(Markdown.code(origin.getSource()), report.getLink()),
                        Markdown.escape(Strings.nullToEmpty(report.getSourceId())),
                        unlessSaid(report, report.getEnvironment()),
                        report.getStatedAt() == null ? "" : Times.minute(report.getStatedAt())));
    }

    private static String unlessSaid(Report report, @Nullable String fact) {
        return fact == null
                        || report.getSections().stream()
                                .anyMatch(section -> section.getText().contains(fact))
                ? ""
                : Markdown.escape(fact);
    }
}
