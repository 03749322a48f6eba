package dev.bugline.duplicates.domain;

import dev.bugline.duplicates.domain.identity.ProblemIds;
import dev.bugline.events.KnownProblem;
import dev.bugline.events.KnownTicket;
import dev.bugline.events.Standing;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The way from tickets to problems, and from duplicates to their originals. */
final class Tickets {
    private final Ledger ledger;

    Tickets(Ledger ledger) {
        this.ledger = ledger;
    }

    static @Nullable String keyOf(KnownProblem problem) {
        KnownTicket ticket = problem.getTicket();
        return ticket == null || isGone(problem) ? null : ticket.getKey();
    }

    static boolean isGone(KnownProblem problem) {
        KnownTicket ticket = problem.getTicket();
        return ticket != null && ticket.getStanding() == Standing.GONE;
    }

    /** What people call a problem: its first report's source id, else its Jira key, else that report's id. */
    static String nameOf(KnownProblem problem) {
        return Stream.of(problem.getSourceId(), keyOf(problem), problem.getReportId())
                .flatMap(Stream::ofNullable)
                .findFirst()
                .orElse(problem.getId());
    }

    Optional<KnownProblem> find(String key) {
        return ledger.find(Slot.ticket(key))
                .map(binding -> ledger.problem(binding.getProblemId()))
                .or(() -> ledger.find(Slot.problem(foreignId(key))));
    }

    /** A ticket that the mirror has not shown, perhaps of another project, is taken to be open. */
    KnownProblem assume(String key) {
        return find(key)
                .orElseGet(() -> ledger.save(KnownProblem.newBuilder()
                        .setId(foreignId(key))
                        .setSeniority(ledger.nextEntry())
                        .setTicket(KnownTicket.newBuilder()
                                .setKey(key.toUpperCase(Locale.ROOT))
                                .build())));
    }

    String foreignId(String key) {
        return ProblemIds.ofTicket(ledger.scope(), key.toUpperCase(Locale.ROOT));
    }

    /** The end of a chain of duplicates; the problem itself when it duplicates none. People can link in a circle. */
    KnownProblem original(KnownProblem problem) {
        Set<String> passed = new HashSet<>();
        KnownProblem current = problem;
        while (passed.add(current.getId())) {
            current = duplicated(current).orElse(current);
        }
        return current;
    }

    private Optional<KnownProblem> duplicated(KnownProblem problem) {
        return Optional.ofNullable(problem.getTicket())
                .filter(ticket -> ticket.getStanding() == Standing.DUPLICATE)
                .map(KnownTicket::getDuplicateOf)
                .map(this::assume)
                .or(() -> Optional.ofNullable(problem.getOriginalId()).map(ledger::problem));
    }
}
