package dev.bugline.duplicates.domain;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.FormatMethod;
import dev.bugline.duplicates.domain.Outcomes.Adding;
import dev.bugline.duplicates.domain.identity.ProblemIds;
import dev.bugline.duplicates.domain.similarity.Search;
import dev.bugline.events.Binding;
import dev.bugline.events.Candidate;
import dev.bugline.events.Disposition;
import dev.bugline.events.KnownProblem;
import dev.bugline.events.KnownReport;
import dev.bugline.events.MergeUndone;
import dev.bugline.events.ProblemsLinked;
import dev.bugline.events.Verdict;
import dev.bugline.events.VerdictGiven;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Carries out what a person ruled. A verdict on a held report also settles the repeats that wait with it. */
final class Verdicts {
    private static final String RULED = "A person ruled that it is the same problem.";

    private final Ledger ledger;
    private final Policy policy;
    private final Outcomes outcomes;

    Verdicts(Ledger ledger, Policy policy) {
        this.ledger = ledger;
        this.policy = policy;
        this.outcomes = new Outcomes(ledger, policy);
    }

    void carryOut(VerdictGiven verdict) {
        // After lost offsets a verdict comes again, and must not undo a later one.
        if (ledger.find(Slot.verdict(verdict.getEnvelope().getId())).isPresent()) {
            return;
        }
        String reportId = verdict.getReportId();
        KnownReport report =
                ledger.find(Slot.report(reportId)).orElseThrow(() -> refusal("No report has the id %s.", reportId));
        KnownProblem problem = ledger.problem(report.getProblemId());
        if (verdict.getVerdict() == Verdict.MERGE) {
            merge(reportId, report, problem, target(verdict.getTarget()));
        } else if (report.getDisposition() == Disposition.HELD) {
            file(problem);
        } else if (report.getDisposition() == Disposition.MERGED) {
            split(leave(reportId, report, problem), problem);
        } else {
            String undo =
                    problem.getOriginalId() == null ? "" : " To undo its merge, remove the duplicate link in Jira.";
            throw refusal("%s already has a ticket of its own.%s", Tickets.nameOf(problem), undo);
        }
        ledger.put(Slot.verdict(verdict.getEnvelope().getId()), verdict.getEnvelope());
    }

    private KnownProblem target(@Nullable String name) {
        if (name == null || name.isBlank()) {
            throw refusal("A merge needs a target: a report id or a Jira key.");
        }
        Tickets tickets = new Tickets(ledger);
        KnownProblem target = ledger.find(Slot.report(name))
                .map(report -> ledger.problem(report.getProblemId()))
                .or(() -> tickets.find(name))
                .map(tickets::original)
                .orElseThrow(() -> refusal("%s is neither a known report nor a mirrored issue of this project.", name));
        if (target.getHeld()) {
            throw refusal("%s is itself waiting for review. Rule on it first.", name);
        }
        if (Tickets.isGone(target)) {
            throw refusal("The ticket of %s was deleted, so nothing can be merged into it.", name);
        }
        return target;
    }

    private void merge(String reportId, KnownReport report, KnownProblem problem, KnownProblem target) {
        if (target.getId().equals(problem.getId()) || target.getId().equals(problem.getOriginalId())) {
            throw refusal("%s already belongs to %s.", reportId, Tickets.nameOf(target));
        }
        switch (report.getDisposition()) {
            case HELD -> {
                List<Occurrence> waiting = release(problem);
                ledger.save(
                        KnownProblem.newBuilder(ledger.problem(problem.getId())).setOriginalId(target.getId()));
                join(waiting.get(0), target, RULED, Adding.IF_NEW);
                joinRepeats(waiting, target);
            }
            case MERGED -> {
                Occurrence moved = leave(reportId, report, problem);
                new Identities(ledger).pin(moved, target.getId());
                join(moved, target, RULED, Adding.IF_NEW);
            }
            case OPENED, MARKED -> {
                ledger.save(KnownProblem.newBuilder(problem).setOriginalId(target.getId()));
                ledger.emit(new ProblemsLinked(ledger.stamp(), problem.getId(), target.getId(), Tickets.keyOf(target)));
            }
        }
    }

    private void file(KnownProblem problem) {
        List<Occurrence> waiting = release(problem);
        Occurrence first = waiting.get(0);
        outcomes.open(problem.getId(), first, ledger.get(Slot.kept(first.id())));
        ledger.erase(Slot.kept(first.id()));
        joinRepeats(waiting, problem);
    }

    private void split(Occurrence occurrence, KnownProblem former) {
        String problemId = ProblemIds.ofReport(ledger.scope(), occurrence.id());
        Search search = ledger.search(occurrence.text());
        List<Candidate> candidates = new Candidates(ledger, policy).of(search, former.getId());
        // A report with no identity key was held under this same id, before it was merged.
        ledger.erase(Slot.problem(problemId));
        outcomes.found(problemId, occurrence, search);
        List<String> aliases = new Identities(ledger).pin(occurrence, problemId);
        outcomes.open(problemId, occurrence, occurrence.asProblem(aliases, candidates, null));
        ledger.erase(Slot.kept(occurrence.id()));
    }

    private Occurrence leave(String reportId, KnownReport report, KnownProblem problem) {
        KnownProblem rest = ledger.save(KnownProblem.newBuilder(problem).setOccurrences(problem.getOccurrences() - 1));
        ledger.emit(
                new MergeUndone(ledger.stamp(), rest.getId(), reportId, rest.getOccurrences(), report.getCommented()));
        Occurrence occurrence = Occurrence.kept(ledger, reportId);
        // If it was held before its merge, its text in the index still leads to the problem that it now leaves.
        ledger.find(Slot.problem(occurrence.freshProblemId()))
                .filter(held -> reportId.equals(held.getReportId()))
                .ifPresent(held -> ledger.save(KnownProblem.newBuilder(held).setEntry(-1)));
        return occurrence;
    }

    /** Ends the wait, and returns the problem's reports in the order in which they came. */
    private List<Occurrence> release(KnownProblem problem) {
        List<Occurrence> waiting = new ArrayList<>();
        for (int place = 1; place <= problem.getOccurrences(); place++) {
            Slot<Binding> slot = Slot.waiting(problem.getId(), place);
            waiting.add(Occurrence.kept(ledger, requireNonNull(ledger.get(slot).getReportId())));
            ledger.erase(slot);
        }
        ledger.save(KnownProblem.newBuilder(problem).setHeld(false).setOccurrences(1));
        return waiting;
    }

    private void joinRepeats(List<Occurrence> waiting, KnownProblem target) {
        for (Occurrence repeat : waiting.subList(1, waiting.size())) {
            join(repeat, target, "It repeats a report that a person ruled on.", Adding.SPARINGLY);
        }
    }

    private void join(Occurrence occurrence, KnownProblem target, String reason, Adding adding) {
        outcomes.merge(occurrence, new Destination.Join(ledger.problem(target.getId()), null), reason, adding);
    }

    @FormatMethod
    private static IllegalArgumentException refusal(String format, Object... values) {
        return new IllegalArgumentException(String.format(format, values));
    }
}
