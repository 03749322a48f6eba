package dev.bugline.formatting.domain;

import dev.bugline.events.FilingRequested;
import dev.bugline.events.FollowUp;
import dev.bugline.events.FollowUpKind;
import dev.bugline.events.FollowUpsFormatted;
import dev.bugline.events.Marker;
import dev.bugline.events.MergeUndone;
import dev.bugline.events.PlanProposed;
import dev.bugline.events.Problem;
import dev.bugline.events.ProblemsLinked;
import dev.bugline.events.Report;
import dev.bugline.events.ReportMerged;
import dev.bugline.events.ReportResubmitted;
import dev.bugline.events.Ticket;
import dev.bugline.events.TicketFormatted;
import dev.bugline.platform.domain.Ids;
import dev.bugline.platform.domain.Stamper;
import dev.bugline.platform.domain.Step;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.specific.SpecificRecord;

/** What formatting does with each event. */
public final class Formatting implements Step {
    @Override
    public List<SpecificRecord> apply(SpecificRecord event, Stamper stamper) {
        if (event instanceof PlanProposed proposed) {
            return List.of(ticket(proposed, stamper));
        }
        if (event instanceof ReportResubmitted again) {
            return List.of(new FilingRequested(
                    stamper.next(), again.getProblemId(), again.getOrigin().getDraftOnly()));
        }
        if (event instanceof ReportMerged merged) {
            String id = merged.getProblemId();
            List<FollowUp> all = new ArrayList<>(List.of(seen(id, merged.getOccurrences())));
            if (merged.getNewText()) {
                all.add(comment(
                        id, merged.getReport().getId(), merged.getReport().getBody()));
            }
            if (merged.getReopens()) {
                all.add(new FollowUp(
                        Ids.of("c", id, "reopen", merged.getReport().getId()), FollowUpKind.REOPEN, "", null, null));
            }
            return List.of(new FollowUpsFormatted(
                    stamper.next(),
                    id,
                    merged.getIssueKey(),
                    all,
                    merged.getOrigin().getDraftOnly()));
        }
        if (event instanceof MergeUndone undone) {
            String id = undone.getProblemId();
            return List.of(new FollowUpsFormatted(
                    stamper.next(), id, null, List.of(seen(id, undone.getOccurrences())), false));
        }
        ProblemsLinked linked = (ProblemsLinked) event;
        FollowUp link = new FollowUp(
                Ids.of("c", linked.getProblemId(), "duplicates", linked.getOriginalId()),
                FollowUpKind.LINK_DUPLICATES,
                "",
                linked.getOriginalKey(),
                linked.getOriginalId());
        return List.of(new FollowUpsFormatted(stamper.next(), linked.getProblemId(), null, List.of(link), false));
    }

    private static FollowUp seen(String problemId, int occurrences) {
        return comment(problemId, "seen", "Seen " + occurrences + " times.");
    }

    private static FollowUp comment(String problemId, String subject, String text) {
        return new FollowUp(Ids.of("c", problemId, subject), FollowUpKind.COMMENT, text, null, null);
    }

    private static TicketFormatted ticket(PlanProposed proposed, Stamper stamper) {
        Problem problem = proposed.getProblem();
        Report report = problem.getReport();
        String title = report.getTitle();
        Ticket ticket = new Ticket(
                title.substring(0, Math.min(title.length(), 255)),
                report.getKind(),
                report.getPriority(),
                List.of(),
                report.getComponents(),
                report.getBody());
        Marker marker = new Marker(proposed.getProblemId(), report.getId(), problem.getAliases());
        return new TicketFormatted(
                stamper.next(),
                proposed.getProblemId(),
                problem.getScope(),
                marker,
                ticket,
                problem.getOrigin().getDraftOnly());
    }
}
