package dev.bugline.cli.review;

import com.google.common.base.Ascii;
import dev.bugline.audit.ReadModel;
import dev.bugline.audit.domain.Decision;
import dev.bugline.audit.domain.Outcome;
import dev.bugline.audit.domain.Status;
import dev.bugline.cli.runtime.Environment;
import dev.bugline.cli.runtime.ExitStatus;
import dev.bugline.cli.runtime.Pipeline;
import dev.bugline.cli.runtime.Results;
import dev.bugline.cli.runtime.Terminal;
import dev.bugline.cli.runtime.Waiter;
import dev.bugline.events.Entry;
import dev.bugline.events.Envelope;
import dev.bugline.events.ReportMerged;
import dev.bugline.events.Verdict;
import dev.bugline.events.VerdictGiven;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Events;
import dev.bugline.platform.domain.Ids;
import dev.bugline.platform.kafka.Cluster;
import dev.bugline.schemas.Topic;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Puts a verdict on the log and waits until it is carried out. */
final class Verdicts {
    private static final Pattern JIRA_KEY = Pattern.compile("[A-Za-z]\\w*-\\d+");

    private final Pipeline pipeline;
    private final Terminal terminal;

    Verdicts(Pipeline pipeline) {
        this.pipeline = pipeline;
        this.terminal = pipeline.environment().terminal();
    }

    Decision report(String reference) {
        return find(reference).orElseThrow(() -> new BuglineException("No report is known as '" + reference + "'."));
    }

    /** A report's id, or the key of a ticket that only the mirror knows. */
    String target(String reference) {
        return find(reference)
                .map(decision -> decision.report().getId())
                .orElseGet(() -> JIRA_KEY.matcher(reference).matches()
                        ? Ascii.toUpperCase(reference)
                        : report(reference).report().getId());
    }

    /** A ticket's key stands for the report that it was made from. */
    private Optional<Decision> find(String reference) {
        List<Decision> found = pipeline.currentReadModel().find(reference).stream()
                .filter(decision -> !(decision.event() instanceof ReportMerged)
                        || reference.equals(decision.report().getSourceId())
                        || decision.report().getId().startsWith(reference))
                .toList();
        if (found.size() > 1) {
            throw new BuglineException("'%s' stands for several reports. Name one by its id: %s"
                    .formatted(
                            reference,
                            found.stream()
                                    .limit(10)
                                    .map(decision -> Ids.brief(decision.report().getId()) + " ("
                                            + decision.origin().getSource() + ")")
                                    .collect(Collectors.joining(", "))));
        }
        return found.stream().findFirst();
    }

    int give(Decision subject, Verdict verdict, @Nullable String target) {
        Environment environment = pipeline.environment();
        Waiter waiter = new Waiter(pipeline, null);
        waiter.awaitFirstSync();
        // The entry is how the read model follows the verdict's effects to their end.
        Entry entry = new Entry(Ids.of("s", environment.stamps().first().next().getId()), 0);
        String reportId = subject.report().getId();
        Envelope envelope =
                environment.stamps().first(environment.actor(), entry).next();
        Cluster.resultOf(pipeline.cluster()
                .send(
                        Topic.TRIAGE_INPUTS,
                        new VerdictGiven(envelope, Events.DEFAULT_SCOPE, reportId, verdict, target)));

        ReadModel model = pipeline.readModel();
        boolean arrived = waiter.awaitEach(
                List.of(entry),
                "verdict",
                (unused, jiraDown) -> model.rejection(entry).isPresent()
                        || (model.arrived(entry)
                                && model.outcome(subject).settled(jiraDown)
                                // The problem that it left has its comments corrected.
                                && model.filing(subject.problemId()).stream()
                                        .allMatch(former -> Outcome.atRest(former, jiraDown))));
        Optional<String> refusal = model.rejection(entry);
        if (refusal.isPresent()) {
            terminal.note("bugline: " + refusal.get());
            return ExitStatus.REJECTED;
        }
        boolean ended = arrived && waiter.awaitRest();
        Outcome outcome = model.outcome(subject);
        if (verdict == Verdict.MERGE && outcome.status() != Status.MERGED && ended) {
            terminal.note("It is marked as a duplicate, and its repeats go to the original.");
        }
        return Results.of(outcome, ended, waiter, terminal);
    }
}
