package dev.bugline.duplicates.domain;

import dev.bugline.duplicates.domain.identity.IdentityKey;
import dev.bugline.events.Binding;
import dev.bugline.events.KnownProblem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Which problem each identity key leads to. */
final class Identities {
    private static final Comparator<KnownProblem> OLDER_FIRST =
            Comparator.comparingLong(KnownProblem::getSeniority).thenComparing(KnownProblem::getId);

    /** A person's word comes first, then age, and the narrowest key gives the reason. */
    private static final Comparator<Match> PRECEDENCE = Comparator.comparing((Match match) -> !match.pinned())
            .thenComparing(match -> !(match.pinned() && match.rule() == IdentityKey.Rule.TEXT))
            .thenComparing(Match::problem, OLDER_FIRST)
            .thenComparing(Match::rule, Comparator.reverseOrder());

    record Match(IdentityKey.Rule rule, KnownProblem problem, boolean pinned) {}

    private final Ledger ledger;

    Identities(Ledger ledger) {
        this.ledger = ledger;
    }

    Optional<Match> match(Occurrence occurrence) {
        List<Match> matches = new ArrayList<>();
        for (IdentityKey key : occurrence.keys()) {
            ledger.find(Slot.identity(key.id()))
                    .ifPresent(found -> matches.add(
                            new Match(key.rule(), ledger.problem(found.getProblemId()), found.getPinned())));
        }
        return matches.stream().min(PRECEDENCE);
    }

    /** Leads the report's keys to the problem, but for those that already lead somewhere. */
    void learn(Occurrence occurrence, String problemId) {
        for (IdentityKey key : occurrence.keys()) {
            if (ledger.find(Slot.identity(key.id())).isEmpty()) {
                ledger.put(Slot.identity(key.id()), new Binding(problemId, occurrence.id(), false));
            }
        }
    }

    /**
     * Makes a verdict stick. The report takes along its text and the keys that it brought itself; those that it shared
     * with its former problem stay there. Returns the ids of the keys that moved.
     */
    List<String> pin(Occurrence occurrence, String problemId) {
        List<String> moved = new ArrayList<>();
        for (IdentityKey key : occurrence.keys()) {
            boolean shared = ledger.find(Slot.identity(key.id()))
                    .filter(binding -> !occurrence.id().equals(binding.getReportId()))
                    .isPresent();
            if (!shared || key.rule() == IdentityKey.Rule.TEXT) {
                ledger.put(Slot.identity(key.id()), new Binding(problemId, occurrence.id(), true));
                moved.add(key.id());
            }
        }
        return moved;
    }

    /** For a key found in Jira. Issues are mirrored in any order, so an older one takes it from a younger. */
    void claim(String keyId, KnownProblem problem, boolean pinned) {
        boolean taken = ledger.find(Slot.identity(keyId))
                .filter(binding -> binding.getPinned() || (!pinned && !yields(binding, problem)))
                .isPresent();
        if (!taken) {
            ledger.put(Slot.identity(keyId), new Binding(problem.getId(), null, pinned));
        }
    }

    private boolean yields(Binding binding, KnownProblem claimant) {
        return binding.getReportId() == null
                && OLDER_FIRST.compare(claimant, ledger.problem(binding.getProblemId())) < 0;
    }
}
