package dev.bugline.cli.review;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import dev.bugline.audit.ReadModel;
import dev.bugline.audit.domain.Decision;
import dev.bugline.cli.runtime.Environment;
import dev.bugline.cli.runtime.Pipeline;
import dev.bugline.cli.runtime.Results;
import dev.bugline.cli.runtime.Waiter;
import dev.bugline.events.Entry;
import dev.bugline.events.Envelope;
import dev.bugline.events.Filing;
import dev.bugline.events.PlanAnswered;
import dev.bugline.events.PlanRejected;
import dev.bugline.events.Problem;
import dev.bugline.events.ProblemOpened;
import dev.bugline.events.Tier;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Ids;
import dev.bugline.platform.domain.Stamper;
import dev.bugline.platform.domain.Words;
import dev.bugline.platform.kafka.Cluster;
import dev.bugline.platform.settings.ScrubSettings;
import dev.bugline.schemas.Topic;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers a plan's request for approval, and waits for what follows. */
final class Approvals {
    private final Pipeline pipeline;
    private final Environment environment;

    Approvals(Pipeline pipeline) {
        this.pipeline = pipeline;
        this.environment = pipeline.environment();
    }

    Filing waitingAs(String reference) {
        List<Filing> found = pipeline.currentReadModel().awaitingApproval().stream()
                .filter(filing ->
                        reference.length() > "a-".length() && requestId(filing).startsWith(reference))
                .toList();
        if (found.size() != 1) {
            throw new BuglineException("'%s' names %s. `bugline review` lists those that wait."
                    .formatted(reference, found.isEmpty() ? "no open request" : Words.count(found.size(), "request")));
        }
        return found.get(0);
    }

    int approve(Filing filing) {
        Envelope envelope =
                environment.stamps().first(environment.actor(), null).next();
        Cluster.resultOf(pipeline.cluster()
                .send(Topic.TICKETS, new PlanAnswered(envelope, filing.getProblemId(), requestId(filing), true)));
        return follow(filing);
    }

    int reject(Filing filing, @Nullable Tier tier, @Nullable String feedback) {
        Problem problem = ((ProblemOpened) decision(filing).event()).getProblem();
        if (tier == null && Strings.nullToEmpty(feedback).isBlank()) {
            throw new BuglineException("Say what should change: give --tier, --feedback or both.");
        }
        if (tier != null
                && feedback == null
                && problem.getReport().getRemedies().stream().noneMatch(remedy -> remedy.getTier() == tier)) {
            throw new BuglineException(
                    "The report offers no " + Words.lower(tier) + " fix. Describe it with --feedback.");
        }
        Cluster cluster = pipeline.cluster();
        Entry entry = new Entry(Ids.of("s", environment.stamps().first().next().getId()), 0);
        Stamper stamper = environment.stamps().first(environment.actor(), entry);
        String said = feedback == null
                ? null
                : ScrubSettings.scrubber(environment.settings()).scrub(feedback);
        cluster.sendTogether(List.of(
                cluster.record(
                        Topic.TICKETS,
                        new PlanAnswered(stamper.next(), filing.getProblemId(), requestId(filing), false)),
                cluster.record(
                        Topic.TRIAGE_DECISIONS,
                        new PlanRejected(
                                stamper.next(), filing.getProblemId(), requestId(filing), problem, tier, said))));
        return follow(filing);
    }

    private int follow(Filing filing) {
        Decision decision = decision(filing);
        Waiter waiter = new Waiter(pipeline, null);
        waiter.awaitFirstSync();
        ReadModel model = pipeline.currentReadModel();
        boolean ended = waiter.awaitEach(
                        List.of(decision),
                        "plan",
                        (subject, jiraDown) -> model.outcome(subject).settled(jiraDown))
                && waiter.awaitRest();
        return Results.of(model.outcome(decision), ended, waiter, environment.terminal());
    }

    private Decision decision(Filing filing) {
        return pipeline.readModel()
                .decision(requireNonNull(
                        requireNonNull(filing.getFormatted()).getMarker().getReportId()))
                .orElseThrow();
    }

    static String requestId(Filing filing) {
        return requireNonNull(filing.getApproval());
    }
}
