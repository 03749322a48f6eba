package dev.bugline.duplicates.domain;

import dev.bugline.duplicates.domain.Outcomes.Adding;
import dev.bugline.duplicates.domain.identity.IdentityKey;
import dev.bugline.duplicates.domain.similarity.Search;
import dev.bugline.events.Candidate;
import dev.bugline.events.Disposition;
import dev.bugline.events.KnownProblem;
import dev.bugline.events.KnownReport;
import dev.bugline.events.Problem;
import dev.bugline.events.Regression;
import dev.bugline.events.ReportAnalysed;
import dev.bugline.events.ReportResubmitted;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides a report: seen before, an update to a ticket, a repeat, or a new problem. Exactly one event follows. */
final class Arrivals {
    private final Ledger ledger;
    private final Policy policy;
    private final Identities identities;
    private final Outcomes outcomes;

    Arrivals(Ledger ledger, Policy policy) {
        this.ledger = ledger;
        this.policy = policy;
        this.identities = new Identities(ledger);
        this.outcomes = new Outcomes(ledger, policy);
    }

    void decide(ReportAnalysed event) {
        Optional<KnownReport> known = ledger.find(Slot.report(event.getReport().getId()));
        if (known.isPresent() && known.get().getDisposition() != Disposition.MARKED) {
            answerAgain(event, known.get());
            return;
        }
        Occurrence occurrence = Occurrence.of(event);
        String jiraKey = event.getReport().getJiraKey();
        if (known.isPresent()) {
            adopt(occurrence, ledger.problem(known.get().getProblemId()));
        } else if (jiraKey != null) {
            update(occurrence, new Tickets(ledger).assume(jiraKey));
        } else {
            identities.match(occurrence).ifPresentOrElse(match -> repeat(occurrence, match), () -> begin(occurrence));
        }
    }

    private void answerAgain(ReportAnalysed event, KnownReport known) {
        String reportId = event.getReport().getId();
        if (known.getDisposition() == Disposition.HELD) {
            outcomes.announceHeld(ledger.problem(known.getProblemId()), ledger.get(Slot.kept(reportId)));
        } else {
            ledger.emit(new ReportResubmitted(ledger.stamp(), known.getProblemId(), event.getOrigin(), reportId));
        }
    }

    /** Only Jira remembers this report. Opening its problem again lets the publisher adopt the ticket. */
    private void adopt(Occurrence occurrence, KnownProblem marked) {
        if (Tickets.isGone(marked)) {
            send(occurrence, marked, "Its first ticket was deleted.", Adding.SPARINGLY);
        } else {
            open(marked.getId(), occurrence, marked.getId(), null, false);
        }
    }

    /** The author chose the ticket, so its standing does not matter, unless it no longer exists. */
    private void update(Occurrence occurrence, KnownProblem problem) {
        String reason = "It names the ticket that it updates.";
        if (Tickets.isGone(problem)) {
            send(occurrence, problem, reason, Adding.ALWAYS);
        } else {
            join(occurrence, new Destination.Join(problem, null), reason, Adding.ALWAYS);
        }
    }

    private void repeat(Occurrence occurrence, Identities.Match match) {
        // A problem that only Jira remembers has no lines to compare with, but the same text is never new.
        Adding adding = match.rule() == IdentityKey.Rule.TEXT ? Adding.NEVER : Adding.SPARINGLY;
        send(occurrence, match.problem(), match.rule().reason(), adding);
    }

    private void send(Occurrence occurrence, KnownProblem matched, String reason, Adding adding) {
        Destination destination = Destination.of(matched, occurrence.at(), ledger, policy);
        if (destination instanceof Destination.Succeed next) {
            open(next.problemId(), occurrence, next.former().getId(), next.regression(), false);
        } else if (destination instanceof Destination.Join join) {
            // The text that matched is on another ticket than the one that it goes to.
            boolean elsewhere = !join.problem().getId().equals(matched.getId());
            join(occurrence, join, reason, elsewhere && adding == Adding.NEVER ? Adding.SPARINGLY : adding);
        }
    }

    private void join(Occurrence occurrence, Destination.Join join, String reason, Adding adding) {
        KnownProblem problem = join.problem();
        identities.learn(occurrence, problem.getId());
        if (problem.getHeld()) {
            List<Candidate> first = new Candidates(ledger, policy).afterTarget(problem, List.of());
            outcomes.hold(
                    problem, problem.getOccurrences() + 1, occurrence, occurrence.asProblem(List.of(), first, null));
        } else {
            outcomes.merge(occurrence, join, reason, adding);
        }
    }

    private void begin(Occurrence occurrence) {
        String problemId = occurrence.freshProblemId();
        open(problemId, occurrence, problemId, null, policy.hold());
    }

    private void open(
            String problemId, Occurrence first, String settledId, @Nullable Regression regression, boolean mayHold) {
        Search search = ledger.search(first.text());
        List<Candidate> candidates = new Candidates(ledger, policy).of(search, settledId);
        Problem problem = first.asProblem(first.aliasesOf(problemId), candidates, regression);
        KnownProblem founded = outcomes.found(problemId, first, search);
        identities.learn(first, problemId);
        if (mayHold && candidates.stream().anyMatch(candidate -> candidate.getReason() != null)) {
            outcomes.hold(founded, 1, first, problem);
        } else {
            outcomes.open(problemId, first, problem);
        }
    }
}
