package dev.bugline.cli.file;

import static java.util.Objects.requireNonNull;

import dev.bugline.audit.Items;
import dev.bugline.audit.domain.Decision;
import dev.bugline.audit.domain.Outcome;
import dev.bugline.audit.domain.Status;
import dev.bugline.audit.replay.OfflineChain;
import dev.bugline.cli.runtime.Environment;
import dev.bugline.cli.runtime.Scratch;
import dev.bugline.cli.runtime.Stages;
import dev.bugline.events.Channel;
import dev.bugline.events.Entry;
import dev.bugline.events.Envelope;
import dev.bugline.events.Filing;
import dev.bugline.intake.submit.Sender;
import dev.bugline.platform.domain.Events;
import dev.bugline.platform.domain.Failures;
import dev.bugline.platform.domain.Filings;
import dev.bugline.platform.settings.JiraTarget;
import dev.bugline.platform.settings.ScrubSettings;
import dev.bugline.platform.stage.Stamps;
import dev.bugline.schemas.Topic;
import java.util.HashMap;
import java.util.Map;
import org.apache.avro.specific.SpecificRecord;
import org.jspecify.annotations.Nullable;

/** The stages' own rules, called in turn with no Kafka. It knows the run's earlier reports, and no history. */
final class DryRun implements AutoCloseable {
    private final Environment environment;
    private final Sender sender;
    private final Stamps stamps;
    private final Scratch scratch = new Scratch();
    private final OfflineChain chain;
    private final Map<String, Decision> decisions = new HashMap<>();
    private final Map<String, Filing> filings = new HashMap<>();
    private final Twins twins = new Twins();
    private int position;

    DryRun(Environment environment, @Nullable String repository) {
        this.environment = environment;
        this.sender = new Sender(
                Channel.FILE, environment.actor(), repository, !JiraTarget.configured(environment.settings()));
        this.stamps = environment.stamps();
        this.chain = new OfflineChain(Stages.chain(), environment.settings(), scratch::folder);
    }

    Outcome outcome(Inputs.Read read) {
        Outcome pending = Items.outcome(read.item());
        String reportId = pending.reportId();
        if (reportId == null) {
            return pending;
        }
        try {
            Envelope envelope = stamps.first(sender.actor(), new Entry("dry-run", position++))
                    .next();
            run(sender.event(read.item(), read.fileId(), envelope));
        } catch (RuntimeException | StackOverflowError e) {
            return pending.as(
                    Status.REJECTED,
                    ScrubSettings.scrubber(environment.settings()).scrub(Failures.describe(e)));
        }
        Decision decision = requireNonNull(decisions.get(reportId));
        Outcome outcome = Outcome.of(pending.source(), decision, filings.get(decision.problemId()));
        return twins.mark(
                outcome.status() == Status.PENDING
                        ? outcome.as(
                                sender.draftOnly() ? Status.DRAFTED : Status.FILED,
                                "Dry run: nothing was stored or sent.")
                        : outcome);
    }

    private void run(SpecificRecord received) {
        for (SpecificRecord event : chain.effects(received)) {
            Decision.of(event)
                    .ifPresent(decision -> decisions.put(decision.report().getId(), decision));
            if (Topic.TICKETS.schemas().contains(event.getSchema())) {
                filings.compute(
                        Events.problemId(event),
                        (id, filing) -> Filings.apply(filing == null ? Filings.empty(id) : filing, event));
            }
        }
    }

    @Override
    public void close() {
        chain.close();
        scratch.close();
    }
}
