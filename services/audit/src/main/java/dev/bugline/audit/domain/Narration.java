package dev.bugline.audit.domain;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.errorprone.annotations.FormatMethod;
import dev.bugline.events.Analysis;
import dev.bugline.events.Candidate;
import dev.bugline.events.Consultation;
import dev.bugline.events.DeadLettered;
import dev.bugline.events.DraftWritten;
import dev.bugline.events.FilingDeferred;
import dev.bugline.events.FilingRejected;
import dev.bugline.events.FilingStarted;
import dev.bugline.events.FollowUpFiled;
import dev.bugline.events.FollowUpsFormatted;
import dev.bugline.events.IssueMirrored;
import dev.bugline.events.MergeUndone;
import dev.bugline.events.Origin;
import dev.bugline.events.PlanAnswered;
import dev.bugline.events.PlanProposed;
import dev.bugline.events.PlanRejected;
import dev.bugline.events.ProblemOpened;
import dev.bugline.events.ProblemsLinked;
import dev.bugline.events.Regression;
import dev.bugline.events.ReportAnalysed;
import dev.bugline.events.ReportHeld;
import dev.bugline.events.ReportMerged;
import dev.bugline.events.ReportReceived;
import dev.bugline.events.ReportResubmitted;
import dev.bugline.events.ReportSkipped;
import dev.bugline.events.Standing;
import dev.bugline.events.Suspect;
import dev.bugline.events.TicketFiled;
import dev.bugline.events.TicketFormatted;
import dev.bugline.events.VerdictGiven;
import dev.bugline.platform.domain.Events;
import dev.bugline.platform.domain.Ids;
import dev.bugline.platform.domain.Words;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.avro.specific.SpecificRecord;
import org.jspecify.annotations.Nullable;

/** Says in one line what an event means, and why it happened. */
public final class Narration {
    private static final int SUSPECTS_NAMED = 3;

    private Narration() {}

    public static String of(SpecificRecord event) {
        return beforeTheTicket(event)
                .or(() -> decision(event))
                .or(() -> filing(event))
                .orElse("");
    }

    private static Optional<String> beforeTheTicket(SpecificRecord event) {
        if (event instanceof ReportReceived received) {
            Origin origin = received.getOrigin();
            return say(
                    "From %s (%s, %s)%s",
                    origin.getSource(),
                    Words.lower(origin.getChannel()),
                    received.getReport().getFormat(),
                    origin.getDraftOnly() ? ", with no Jira configured" : "");
        }
        if (event instanceof ReportSkipped skipped) {
            return say("%s: %s", skipped.getOrigin().getSource(), skipped.getReason());
        }
        if (event instanceof ReportAnalysed analysed) {
            return Optional.of(analysis(analysed.getAnalysis()));
        }
        if (event instanceof IssueMirrored issue) {
            return say(
                    "%s is %s%s",
                    issue.getKey(),
                    issue.getStanding() == Standing.GONE ? "gone" : issue.getStatus(),
                    issue.getResolution() == null ? "" : " (" + issue.getResolution() + ")");
        }
        if (event instanceof PlanProposed proposed) {
            Consultation model = proposed.getConsultation();
            String author = model == null
                    ? "the rules"
                    : model.getPlan() == null
                            ? "the rules, since the model failed: " + model.getFailure()
                            : model.getModel();
            return say("%s by %s", proposed.getPlan().getFix() == null ? "An investigation" : "A fix", author);
        }
        return event instanceof DeadLettered letter
                ? say("%s: %s", letter.getStage(), letter.getReason())
                : Optional.empty();
    }

    private static String analysis(Analysis analysis) {
        if (analysis.getFailure() != null || analysis.getRepository() == null) {
            return requireNonNullElse(analysis.getFailure(), "No repository was named");
        }
        String commit = analysis.getCommit() == null ? "" : " at " + Ascii.truncate(analysis.getCommit(), 10, "");
        String suspects = analysis.getSuspects().stream()
                .limit(SUSPECTS_NAMED)
                .map(Suspect::getPath)
                .collect(Collectors.joining(", "));
        return analysis.getRepository() + commit + ": " + (suspects.isEmpty() ? "no suspect" : suspects);
    }

    private static Optional<String> decision(SpecificRecord event) {
        if (event instanceof ProblemOpened opened) {
            Regression regression = opened.getProblem().getRegression();
            String related = opened.getProblem().getCandidates().stream()
                    .filter(candidate -> candidate.getReason() != null)
                    .map(Candidate::getId)
                    .collect(Collectors.joining(", "));
            return say(
                    "%s %s%s",
                    regression == null ? "New problem" : "Regression of " + regression.getKey() + ", problem",
                    Ids.brief(opened.getProblemId()),
                    related.isEmpty() ? "" : "; possibly related to " + related);
        }
        if (event instanceof ReportMerged merged) {
            return say("Occurrence %d of %s. %s", merged.getOccurrences(), merged.getInto(), merged.getReason());
        }
        if (event instanceof VerdictGiven verdict) {
            return say(
                    "%s%s",
                    Words.of(verdict.getVerdict()), verdict.getTarget() == null ? "" : " into " + verdict.getTarget());
        }
        if (event instanceof MergeUndone undone) {
            return say("%s leaves problem %s", Ids.brief(undone.getReportId()), Ids.brief(undone.getProblemId()));
        }
        if (event instanceof ProblemsLinked linked) {
            return say(
                    "A duplicate of %s",
                    requireNonNullElse(linked.getOriginalKey(), Ids.brief(linked.getOriginalId())));
        }
        if (event instanceof PlanRejected rejected) {
            return say(
                    "%s%s",
                    rejected.getTier() == null ? "" : "Asks for the " + Words.lower(rejected.getTier()) + " fix. ",
                    requireNonNullElse(rejected.getFeedback(), ""));
        }
        if (event instanceof ReportHeld held) {
            return Optional.of(held.getReason());
        }
        return event instanceof ReportResubmitted
                ? say("It was decided before; nothing new is made")
                : Optional.empty();
    }

    private static Optional<String> filing(SpecificRecord event) {
        if (event instanceof TicketFormatted formatted) {
            return Optional.of(formatted.getTicket().getSummary());
        }
        if (event instanceof FollowUpsFormatted formatted) {
            return Optional.of(formatted.getFollowUps().stream()
                    .map(followUp ->
                            Words.lower(followUp.getKind()).replace('_', ' ') + " " + Ids.brief(followUp.getId()))
                    .collect(Collectors.joining(", ")));
        }
        if (event instanceof PlanAnswered answer) {
            return say("%s %s", answer.getApproved() ? "Approves" : "Rejects", Ids.brief(answer.getRequestId()));
        }
        if (event instanceof FilingStarted started) {
            return say(
                    "About to send %s",
                    started.getFollowUpId() == null ? "the ticket" : Ids.brief(started.getFollowUpId()));
        }
        if (event instanceof TicketFiled filed) {
            return say(
                    "%s %s%s",
                    filed.getIssue().getKey(), filed.getIssue().getUrl(), filed.getAdopted() ? ", found in Jira" : "");
        }
        if (event instanceof FollowUpFiled filed) {
            return say("%s, revision %d", Ids.brief(filed.getFollowUpId()), filed.getRevision());
        }
        if (event instanceof DraftWritten written) {
            return say("%s %s", written.getReason(), written.getPath());
        }
        return event instanceof FilingDeferred || event instanceof FilingRejected
                ? Optional.of((String) Events.field(event, "reason"))
                : Optional.empty();
    }

    @FormatMethod
    private static Optional<String> say(String format, @Nullable Object... parts) {
        return Optional.of(String.format(Locale.ROOT, format, parts));
    }
}
