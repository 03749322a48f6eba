package dev.bugline.formatting.domain;

import dev.bugline.events.Analysis;
import dev.bugline.events.FollowUp;
import dev.bugline.events.FollowUpKind;
import dev.bugline.events.MergeUndone;
import dev.bugline.events.ProblemsLinked;
import dev.bugline.events.Regression;
import dev.bugline.events.Report;
import dev.bugline.events.ReportMerged;
import dev.bugline.platform.domain.Ids;
import java.util.ArrayList;
import java.util.List;

/** The comments, links and transitions that follow a ticket. Their ids are derived, so a later form replaces an earlier. */
final class Additions {
    private static final String SEEN = "seen";

    private Additions() {}

    static List<FollowUp> of(ReportMerged merged) {
        Report report = merged.getReport();
        Language language = Language.of(report);
        String problemId = merged.getProblemId();
        List<FollowUp> additions = new ArrayList<>();
        if (report.getJiraKey() == null) {
            String seen = language.say(
                    Phrase.LAST_SEEN, seen(merged.getOccurrences(), language), Times.minute(merged.getLastSeenAt()));
            additions.add(comment(problemId, SEEN, seen));
        }
        if (merged.getNewText()) {
            additions.add(comment(problemId, report.getId(), text(merged, language)));
        }
        if (merged.getReopens()) {
            additions.add(addition(FollowUpKind.REOPEN, problemId, "reopen", report.getId())
                    .build());
        }
        return additions;
    }

    static List<FollowUp> of(MergeUndone undone) {
        Language language = Language.ENGLISH;
        String report = Markdown.code(Ids.brief(undone.getReportId()));
        FollowUp count = comment(
                undone.getProblemId(),
                SEEN,
                language.say(Phrase.RECOUNTED, seen(undone.getOccurrences(), language), report));
        return undone.getCommented()
                ? List.of(
                        count,
                        comment(undone.getProblemId(), undone.getReportId(), language.say(Phrase.WITHDRAWN, report)))
                : List.of(count);
    }

    static List<FollowUp> of(ProblemsLinked linked) {
        return List.of(
                addition(FollowUpKind.LINK_DUPLICATES, linked.getProblemId(), "duplicates", linked.getOriginalId())
                        .setOtherKey(linked.getOriginalKey())
                        .setOtherProblemId(linked.getOriginalId())
                        .build());
    }

    static List<FollowUp> of(String problemId, Regression fixed) {
        return List.of(addition(FollowUpKind.LINK_RELATES, problemId, "regression")
                .setOtherKey(fixed.getKey())
                .build());
    }

    private static String seen(int occurrences, Language language) {
        return occurrences == 1 ? language.say(Phrase.SEEN_ONCE) : language.say(Phrase.SEEN, occurrences);
    }

    private static String text(ReportMerged merged, Language language) {
        Report report = merged.getReport();
        boolean update = report.getJiraKey() != null;
        Places unchecked = new Places(Analysis.newBuilder().build(), language);
        return Markdown.blocks(
                language.label(update ? Phrase.UPDATE : Phrase.ANOTHER_REPORT, Markdown.escape(report.getTitle())),
                Sections.write(report.getSections(), 3, language),
                new Remedies(report.getRemedies(), unchecked, language).except(List.of()),
                update ? "" : language.label(Phrase.SAME_BECAUSE, Markdown.escapeAroundCode(merged.getReason())),
                Sources.of(merged.getOrigin(), report, language));
    }

    private static FollowUp comment(String problemId, String subject, String text) {
        return addition(FollowUpKind.COMMENT, problemId, subject).setText(text).build();
    }

    private static FollowUp.Builder addition(FollowUpKind kind, String... identity) {
        return FollowUp.newBuilder().setId(Ids.of("c", identity)).setKind(kind);
    }
}
