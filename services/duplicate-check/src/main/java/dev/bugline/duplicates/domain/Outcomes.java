package dev.bugline.duplicates.domain;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Comparators;
import dev.bugline.duplicates.domain.similarity.Search;
import dev.bugline.events.Binding;
import dev.bugline.events.Candidate;
import dev.bugline.events.Disposition;
import dev.bugline.events.KnownProblem;
import dev.bugline.events.KnownReport;
import dev.bugline.events.Problem;
import dev.bugline.events.ProblemOpened;
import dev.bugline.events.ReportHeld;
import dev.bugline.events.ReportMerged;
import dev.bugline.events.Suspect;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** The three things that can become of a report. Each sends its event and records what later decisions need. */
final class Outcomes {
    private static final int MOST_TEXTS_ADDED = 10;

    /** Past this many repeats a problem is a storm, and its candidates would only be the same again. */
    private static final int MOST_REPEATS_SEARCHED = 5;

    /** When a repeat's text is added to the ticket. */
    enum Adding {
        NEVER,
        /** If it is new and the ticket has not had many such already. */
        SPARINGLY,
        IF_NEW,
        ALWAYS
    }

    private final Ledger ledger;
    private final Candidates candidates;

    Outcomes(Ledger ledger, Policy policy) {
        this.ledger = ledger;
        this.candidates = new Candidates(ledger, policy);
    }

    /** Makes the report the first of its problem, keeping whatever the mirror has told about that problem. */
    KnownProblem found(String problemId, Occurrence first, Search search) {
        KnownProblem.Builder problem = ledger.find(Slot.problem(problemId))
                .map(KnownProblem::newBuilder)
                .orElseGet(() -> KnownProblem.newBuilder().setId(problemId).setSeniority(ledger.nextEntry()));
        Novelty.begin(ledger, problemId, first.report(), search.text());
        return ledger.save(problem.setTitle(search.text().title())
                .setReportId(first.id())
                .setSourceId(first.report().getSourceId())
                .setEntry(ledger.index(problemId, search))
                .setLastSeenAt(Comparators.max(first.at(), requireNonNullElse(problem.getLastSeenAt(), Instant.MIN))));
    }

    void open(String problemId, Occurrence first, Problem problem) {
        record(first, problemId, Disposition.OPENED, false);
        ledger.emit(new ProblemOpened(ledger.stamp(), problemId, problem));
    }

    /** The report waits at the given place in its problem's line. */
    void hold(KnownProblem problem, int place, Occurrence occurrence, Problem wouldOpen) {
        ledger.save(KnownProblem.newBuilder(problem).setHeld(true).setOccurrences(place));
        ledger.put(Slot.waiting(problem.getId(), place), new Binding(problem.getId(), occurrence.id(), false));
        ledger.put(Slot.kept(occurrence.id()), wouldOpen);
        record(occurrence, problem.getId(), Disposition.HELD, false);
        announceHeld(problem, wouldOpen);
    }

    void announceHeld(KnownProblem problem, Problem wouldOpen) {
        String reason = wouldOpen.getReport().getId().equals(problem.getReportId())
                ? wouldOpen.getCandidates().stream()
                        .filter(candidate -> candidate.getReason() != null)
                        .map(Candidate::getId)
                        .collect(Collectors.joining(" or ", "It may be the same problem as ", "."))
                : "It repeats " + Tickets.nameOf(problem) + ", which waits for review. One verdict settles both.";
        ledger.emit(new ReportHeld(ledger.stamp(), problem.getId(), wouldOpen, reason));
    }

    void merge(Occurrence repeat, Destination.Join join, String reason, Adding adding) {
        KnownProblem before = join.problem();
        boolean newText = addsText(before, repeat, adding);
        Instant lastSeenAt = Comparators.max(repeat.at(), requireNonNullElse(before.getLastSeenAt(), Instant.MIN));
        KnownProblem problem = ledger.save(KnownProblem.newBuilder(before)
                .setOccurrences(before.getOccurrences() + 1)
                .setLastSeenAt(lastSeenAt)
                .setTextsAdded(before.getTextsAdded() + (newText && adding == Adding.SPARINGLY ? 1 : 0))
                .setReopenedFix(join.reopensFix() == null ? before.getReopenedFix() : join.reopensFix()));
        ledger.put(Slot.kept(repeat.id()), repeat.asProblem(List.of(), List.of(), null));
        record(repeat, problem.getId(), Disposition.MERGED, newText);
        List<Candidate> others = before.getOccurrences() > MOST_REPEATS_SEARCHED
                ? List.of()
                : candidates.of(ledger.search(repeat.text()), problem.getId());
        ledger.emit(ReportMerged.newBuilder()
                .setEnvelope(ledger.stamp())
                .setProblemId(problem.getId())
                .setIssueKey(Tickets.keyOf(problem))
                .setOrigin(repeat.origin())
                .setReport(repeat.report())
                .setInto(Tickets.nameOf(problem))
                .setReason(reason)
                .setOccurrences(problem.getOccurrences())
                .setLastSeenAt(lastSeenAt)
                .setNewText(newText)
                .setReopens(join.reopensFix() != null)
                .setCandidates(candidates.afterTarget(
                        problem,
                        others.stream()
                                .filter(other -> !Objects.equals(other.getReportId(), repeat.id()))
                                .toList()))
                .setFiles(repeat.analysis().getSuspects().stream()
                        .map(Suspect::getPath)
                        .toList())
                .build());
    }

    private boolean addsText(KnownProblem problem, Occurrence repeat, Adding adding) {
        if (adding == Adding.NEVER || (adding == Adding.SPARINGLY && problem.getTextsAdded() >= MOST_TEXTS_ADDED)) {
            return false;
        }
        return Novelty.absorb(ledger, problem, repeat.report()) || adding == Adding.ALWAYS;
    }

    private void record(Occurrence occurrence, String problemId, Disposition disposition, boolean commented) {
        ledger.put(Slot.report(occurrence.id()), new KnownReport(problemId, disposition, occurrence.at(), commented));
    }
}
