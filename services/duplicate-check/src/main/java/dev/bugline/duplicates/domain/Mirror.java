package dev.bugline.duplicates.domain;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bugline.duplicates.domain.identity.IdentityKey;
import dev.bugline.duplicates.domain.identity.ProblemIds;
import dev.bugline.duplicates.domain.similarity.Text;
import dev.bugline.events.Binding;
import dev.bugline.events.Disposition;
import dev.bugline.events.IssueMirrored;
import dev.bugline.events.KnownProblem;
import dev.bugline.events.KnownReport;
import dev.bugline.events.KnownTicket;
import dev.bugline.events.Marker;
import dev.bugline.events.Standing;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Learns from Jira's issues: how tickets stand, which problems are filed already, and what others have reported. */
final class Mirror {
    /** Whatever was first seen in Jira counts as older than any problem that was opened here. */
    private static final long BEFORE_ALL = Long.MIN_VALUE / 2;

    private final Ledger ledger;
    private final Tickets tickets;
    private final Identities identities;

    Mirror(Ledger ledger) {
        this.ledger = ledger;
        this.tickets = new Tickets(ledger);
        this.identities = new Identities(ledger);
    }

    void learn(IssueMirrored issue) {
        KnownProblem owner = ownerOf(issue);
        KnownTicket before = owner.getTicket();
        KnownProblem.Builder next = KnownProblem.newBuilder(owner).setTicket(ticket(issue, before));
        if (before != null && before.getDuplicateOf() != null && issue.getDuplicateOf() == null) {
            next.setOriginalId(null);
        }
        Marker marker = issue.getMarker();
        boolean foreign = marker == null && owner.getReportId() == null;
        boolean marked = marker != null && marker.getProblemId().equals(owner.getId());
        boolean present = issue.getStanding() != Standing.GONE;
        // One of our own tickets stands for its problem only until a report does.
        if (present && (foreign || (marked && owner.getEntry() < 0))) {
            index(issue, owner, next);
        }
        KnownProblem problem = ledger.save(next);
        bind(issue.getIssueId(), issue.getKey(), problem.getId());
        if (marker != null && marked) {
            learnMarker(marker, problem);
        } else if (foreign && present) {
            IdentityKey.ofText(ledger.scope(), issue.getSummary(), issue.getDescription())
                    .ifPresent(key -> identities.claim(key.id(), problem, false));
        }
    }

    /** The problem that the marker names, unless an older issue has the same marker, as the source of a clone does. */
    private KnownProblem ownerOf(IssueMirrored issue) {
        Optional<KnownProblem> former = ledger.find(Slot.issue(issue.getIssueId()))
                .map(binding -> ledger.problem(binding.getProblemId()))
                // Another site may give the id of an issue that is gone to an unrelated one.
                .filter(known -> !Tickets.isGone(known)
                        || issue.getCreatedAt()
                                .equals(requireNonNull(known.getTicket()).getCreatedAt()))
                .or(() -> ledger.find(Slot.problem(tickets.foreignId(issue.getKey()))));
        Marker marker = issue.getMarker();
        if (marker != null && former.map(KnownProblem::getReportId).isEmpty()) {
            KnownProblem marked = ledger.find(Slot.problem(marker.getProblemId()))
                    .orElseGet(() -> unknown(marker.getProblemId(), issue)
                            .setReportId(marker.getReportId())
                            .build());
            KnownTicket rival = marked.getTicket();
            if (rival == null || issue.getIssueId().equals(rival.getIssueId()) || displaces(issue, rival)) {
                former.filter(other -> !other.getId().equals(marked.getId()))
                        .ifPresent(other -> ledger.save(KnownProblem.newBuilder(other)
                                .setTicket(null)
                                .setEntry(-1)
                                .setOriginalId(marked.getId())));
                return disown(marked, issue);
            }
        }
        return former.orElseGet(
                () -> unknown(tickets.foreignId(issue.getKey()), issue).build());
    }

    private static boolean displaces(IssueMirrored issue, KnownTicket rival) {
        return issue.getStanding() != Standing.GONE
                && (rival.getStanding() == Standing.GONE
                        || issue.getCreatedAt().isBefore(requireNonNullElse(rival.getCreatedAt(), Instant.MAX)));
    }

    /** Gives a displaced ticket a problem of its own. */
    private KnownProblem disown(KnownProblem marked, IssueMirrored successor) {
        KnownTicket rival = marked.getTicket();
        if (rival == null || rival.getIssueId() == null || rival.getIssueId().equals(successor.getIssueId())) {
            return marked;
        }
        KnownProblem own = ledger.save(
                unknown(tickets.foreignId(rival.getKey()), successor).setTicket(rival));
        bind(rival.getIssueId(), rival.getKey(), own.getId());
        return KnownProblem.newBuilder(marked).setTicket(null).build();
    }

    private static KnownProblem.Builder unknown(String problemId, IssueMirrored issue) {
        return KnownProblem.newBuilder()
                .setId(problemId)
                .setSeniority(BEFORE_ALL + issue.getCreatedAt().toEpochMilli())
                .setTitle(issue.getSummary());
    }

    private static KnownTicket ticket(IssueMirrored issue, @Nullable KnownTicket before) {
        // A workflow may close an issue without a resolution date; then the first sight of it closed must do.
        Instant firstSeenFixed = requireNonNullElse(
                before == null ? null : before.getFixedAt(), issue.getEnvelope().getAt());
        return KnownTicket.newBuilder()
                .setKey(issue.getKey())
                .setIssueId(issue.getIssueId())
                .setUrl(issue.getUrl())
                .setStatus(issue.getStatus())
                .setStanding(issue.getStanding())
                .setCreatedAt(issue.getCreatedAt())
                .setFixedAt(
                        issue.getStanding() == Standing.FIXED
                                ? requireNonNullElse(issue.getResolvedAt(), firstSeenFixed)
                                : null)
                .setDuplicateOf(issue.getDuplicateOf())
                .setSecured(issue.getSecured())
                .build();
    }

    /** A change of status alone indexes nothing. */
    private void index(IssueMirrored issue, KnownProblem owner, KnownProblem.Builder next) {
        Text text = new Text(issue.getKey(), issue.getSummary(), issue.getDescription(), issue.getCreatedAt());
        if (owner.getEntry() < 0 || !text.equals(Text.of(ledger.get(Slot.entry(owner.getEntry()))))) {
            next.setTitle(text.title()).setEntry(ledger.index(owner.getId(), ledger.search(text)));
        }
    }

    private void bind(String issueId, String key, String problemId) {
        Binding binding = new Binding(problemId, null, false);
        ledger.put(Slot.issue(issueId), binding);
        ledger.put(Slot.ticket(key), binding);
    }

    private void learnMarker(Marker marker, KnownProblem problem) {
        String reportId = marker.getReportId();
        boolean split = reportId != null && problem.getId().equals(ProblemIds.ofReport(ledger.scope(), reportId));
        identities.claim(problem.getId(), problem, false);
        marker.getAliases().forEach(alias -> identities.claim(alias, problem, split));
        if (reportId != null
                && reportId.equals(problem.getReportId())
                && ledger.find(Slot.report(reportId)).isEmpty()) {
            ledger.put(Slot.report(reportId), new KnownReport(problem.getId(), Disposition.MARKED, null, false));
        }
    }
}
