package dev.bugline.duplicates.domain;

import com.google.common.primitives.Floats;
import dev.bugline.duplicates.domain.similarity.Neighbour;
import dev.bugline.duplicates.domain.similarity.Ranker;
import dev.bugline.duplicates.domain.similarity.Reasons;
import dev.bugline.duplicates.domain.similarity.Search;
import dev.bugline.events.Candidate;
import dev.bugline.events.KnownProblem;
import dev.bugline.events.KnownTicket;
import java.util.ArrayList;
import java.util.List;

/** Turns a search into the candidates that an event records. */
final class Candidates {
    private static final int MOST = 10;
    private static final int MOST_SUGGESTED = 3;

    private final Ledger ledger;
    private final Policy policy;

    Candidates(Ledger ledger, Policy policy) {
        this.ledger = ledger;
        this.policy = policy;
    }

    /** The target first, then the search's best. */
    List<Candidate> afterTarget(KnownProblem target, List<Candidate> others) {
        List<Candidate> all = new ArrayList<>(others.subList(0, Math.min(others.size(), MOST - 1)));
        all.add(0, describe(target).setScore(1).setFeatures(List.of()).build());
        return all;
    }

    /** Best first. The settled problem is one whose relation to the report is known already, and is left out. */
    List<Candidate> of(Search search, String settledId) {
        List<Candidate> candidates = new ArrayList<>();
        int suggested = 0;
        for (Ranker.Ranked ranked : policy.ranker().rank(search.neighbours())) {
            Neighbour neighbour = ranked.neighbour();
            KnownProblem problem = ledger.problem(neighbour.problemId());
            boolean superseded = problem.getEntry() != neighbour.entry();
            boolean vanished = Tickets.isGone(problem) && problem.getReportId() == null;
            if (superseded || vanished || problem.getId().equals(settledId)) {
                continue;
            }
            double chance = policy.ranker().chance(ranked);
            Candidate.Builder candidate =
                    describe(problem).setScore(chance).setFeatures(Floats.asList(neighbour.features()));
            if (chance >= policy.threshold() && suggested < MOST_SUGGESTED && mayBeShown(problem)) {
                candidate.setReason(Reasons.of(search, neighbour, ledger.corpus()));
                suggested++;
            }
            candidates.add(candidate.build());
            if (candidates.size() == MOST) {
                break;
            }
        }
        return candidates;
    }

    private Candidate.Builder describe(KnownProblem problem) {
        KnownProblem filed = filedAs(problem);
        KnownTicket ticket = Tickets.isGone(filed) ? null : filed.getTicket();
        return Candidate.newBuilder()
                .setId(Tickets.nameOf(problem))
                .setReportId(problem.getReportId())
                .setTitle(problem.getTitle())
                .setKey(Tickets.keyOf(filed))
                .setUrl(ticket == null || ticket.getUrl().isEmpty() ? null : ticket.getUrl())
                .setStatus(ticket == null ? null : ticket.getStatus())
                .setReason(null);
    }

    private boolean mayBeShown(KnownProblem problem) {
        KnownProblem filed = filedAs(problem);
        KnownTicket ticket = filed.getTicket();
        return ticket == null || !(ticket.getSecured() || Tickets.isGone(filed));
    }

    /** A held report that a person merged has no ticket but its original's. */
    private KnownProblem filedAs(KnownProblem problem) {
        String originalId = problem.getOriginalId();
        return problem.getTicket() == null && originalId != null ? ledger.problem(originalId) : problem;
    }
}
