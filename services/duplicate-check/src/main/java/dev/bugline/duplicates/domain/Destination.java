package dev.bugline.duplicates.domain;

import dev.bugline.duplicates.domain.identity.ProblemIds;
import dev.bugline.events.KnownProblem;
import dev.bugline.events.KnownTicket;
import dev.bugline.events.Regression;
import java.time.Instant;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where a repeat of a problem belongs, given what has become of that problem's ticket. */
sealed interface Destination {

    /** The repeat is added to this problem, whose ticket is reopened if it came after that fix. */
    record Join(KnownProblem problem, @Nullable Instant reopensFix) implements Destination {}

    /** The repeat opens a problem, because the former one's ticket was fixed or deleted. */
    record Succeed(
            String problemId, KnownProblem former, @Nullable Regression regression) implements Destination {}

    /** A successor's id follows from its predecessor's, so the chain can be walked from the markers in Jira alone. */
    static Destination of(KnownProblem start, Instant occurredAt, Ledger ledger, Policy policy) {
        Tickets tickets = new Tickets(ledger);
        Set<String> passed = new HashSet<>();
        KnownProblem problem = tickets.original(start);
        while (true) {
            KnownTicket ticket = problem.getTicket();
            if (ticket == null || ticket.getIssueId() == null) {
                return new Join(problem, null);
            }
            Instant fixedAt = ticket.getFixedAt();
            Regression regression = fixedAt != null && occurredAt.isAfter(fixedAt.plus(policy.grace()))
                    ? new Regression(ticket.getKey(), ticket.getUrl(), fixedAt)
                    : null;
            // A regression that was ruled a duplicate of the ticket that it followed leads back here.
            if ((regression == null && !Tickets.isGone(problem)) || !passed.add(problem.getId())) {
                return new Join(problem, null);
            }
            String nextId = ProblemIds.after(problem.getId(), ticket.getIssueId());
            Optional<KnownProblem> next = ledger.find(Slot.problem(nextId));
            if (next.isPresent()) {
                problem = tickets.original(next.get());
            } else if (regression != null && policy.reopen()) {
                return new Join(problem, regression.getFixedAt().equals(problem.getReopenedFix()) ? null : fixedAt);
            } else {
                return new Succeed(nextId, problem, regression);
            }
        }
    }
}
