package dev.bugline.formatting.domain;

import dev.bugline.events.FilingRequested;
import dev.bugline.events.FollowUp;
import dev.bugline.events.FollowUpsFormatted;
import dev.bugline.events.Marker;
import dev.bugline.events.MergeUndone;
import dev.bugline.events.PlanProposed;
import dev.bugline.events.Problem;
import dev.bugline.events.ProblemsLinked;
import dev.bugline.events.ReportMerged;
import dev.bugline.events.ReportResubmitted;
import dev.bugline.events.TicketFormatted;
import dev.bugline.platform.domain.Events;
import dev.bugline.platform.domain.Stamper;
import dev.bugline.platform.domain.Step;
import java.util.List;
import org.apache.avro.specific.SpecificRecord;

/** What formatting does with each event. Safe for many threads. */
public final class Formatting implements Step {
    private final Layout layout;
    private final boolean jiraConfigured;

    /** A verdict does not say whether Jira was configured, so the worker's own settings decide whether it may send. */
    public Formatting(Layout layout, boolean jiraConfigured) {
        this.layout = layout;
        this.jiraConfigured = jiraConfigured;
    }

    @Override
    public List<SpecificRecord> apply(SpecificRecord event, Stamper stamper) {
        if (event instanceof PlanProposed proposed) {
            return ticket(proposed, stamper);
        }
        if (event instanceof ReportResubmitted again) {
            return List.of(FilingRequested.newBuilder()
                    .setEnvelope(stamper.next())
                    .setProblemId(again.getProblemId())
                    .setDraftOnly(again.getOrigin().getDraftOnly())
                    .build());
        }
        if (event instanceof ReportMerged merged) {
            return List.of(
                    followUps(event, Additions.of(merged), merged.getOrigin().getDraftOnly(), stamper)
                            .setIssueKey(merged.getIssueKey())
                            .build());
        }
        if (event instanceof MergeUndone undone) {
            return List.of(followUps(event, Additions.of(undone), !jiraConfigured, stamper)
                    .build());
        }
        if (event instanceof ProblemsLinked linked) {
            return List.of(followUps(event, Additions.of(linked), !jiraConfigured, stamper)
                    .build());
        }
        throw new IllegalArgumentException(
                "Formatting has no rule for " + event.getSchema().getName());
    }

    private List<SpecificRecord> ticket(PlanProposed proposed, Stamper stamper) {
        Problem problem = proposed.getProblem();
        boolean draftOnly = problem.getOrigin().getDraftOnly();
        TicketFormatted ticket = TicketFormatted.newBuilder()
                .setEnvelope(stamper.next())
                .setProblemId(proposed.getProblemId())
                .setScope(problem.getScope())
                .setMarker(Marker.newBuilder()
                        .setProblemId(proposed.getProblemId())
                        .setReportId(problem.getReport().getId())
                        .setAliases(problem.getAliases())
                        .build())
                .setTicket(Tickets.write(proposed, layout))
                .setRequestId(proposed.getRequestId())
                .setDraftOnly(draftOnly)
                .build();
        if (problem.getRegression() == null) {
            return List.of(ticket);
        }
        List<FollowUp> link = Additions.of(proposed.getProblemId(), problem.getRegression());
        return List.of(ticket, followUps(proposed, link, draftOnly, stamper).build());
    }

    private static FollowUpsFormatted.Builder followUps(
            SpecificRecord cause, List<FollowUp> additions, boolean draftOnly, Stamper stamper) {
        return FollowUpsFormatted.newBuilder()
                .setEnvelope(stamper.next())
                .setProblemId(Events.problemId(cause))
                .setFollowUps(additions)
                .setDraftOnly(draftOnly);
    }
}
