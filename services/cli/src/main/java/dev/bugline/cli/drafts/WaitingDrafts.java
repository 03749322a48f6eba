package dev.bugline.cli.drafts;

import static java.util.Objects.requireNonNullElse;

import dev.bugline.audit.ReadModel;
import dev.bugline.audit.domain.Outcome;
import dev.bugline.cli.runtime.ExitStatus;
import dev.bugline.cli.runtime.Pipeline;
import dev.bugline.cli.runtime.Terminal;
import dev.bugline.cli.runtime.Waiter;
import dev.bugline.events.DraftDiscarded;
import dev.bugline.events.Envelope;
import dev.bugline.events.Filing;
import dev.bugline.events.FilingRequested;
import dev.bugline.events.IssueRef;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Filings;
import dev.bugline.platform.domain.Ids;
import dev.bugline.platform.domain.Stamper;
import dev.bugline.platform.domain.Words;
import dev.bugline.platform.kafka.Cluster;
import dev.bugline.schemas.Topic;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import org.apache.avro.specific.SpecificRecord;
import org.jspecify.annotations.Nullable;

/** Finds drafts on the log, and sends or discards them through the pipeline. */
public final class WaitingDrafts {
    private final Pipeline pipeline;
    private final Terminal terminal;

    public WaitingDrafts(Pipeline pipeline) {
        this.pipeline = pipeline;
        this.terminal = pipeline.environment().terminal();
    }

    /** Oldest first. A ticket that is simply on its way to Jira is no draft. */
    public List<Filing> all() {
        return pipeline.currentReadModel().waiting().stream()
                .filter(filing -> filing.getDraft() != null || !Filings.sendable(filing))
                .toList();
    }

    /** All of them when no name is given. */
    List<Filing> named(List<String> names) {
        List<Filing> all = all();
        return names.isEmpty()
                ? all
                : names.stream().map(name -> named(all, name)).distinct().toList();
    }

    private static Filing named(List<Filing> all, String name) {
        String fileName = "/" + name.substring(name.lastIndexOf('/') + 1);
        List<Filing> matches = all.stream()
                .filter(filing -> (name.length() > "p-".length()
                                && filing.getProblemId().startsWith(name))
                        || (filing.getFormatted() != null
                                && name.equals(filing.getFormatted().getMarker().getReportId()))
                        || (filing.getDraft() != null
                                && filing.getDraft().getPath().endsWith(fileName)))
                .toList();
        if (matches.size() != 1) {
            throw new BuglineException("'%s' names %s. `bugline drafts` lists them."
                    .formatted(name, matches.isEmpty() ? "no waiting draft" : Words.count(matches.size(), "draft")));
        }
        return matches.get(0);
    }

    /** Releases the drafts, waits, prints what became of each, and returns the exit status. */
    public int send(List<Filing> drafts, @Nullable Duration limit) {
        Waiter waiter = new Waiter(pipeline, limit);
        waiter.awaitFirstSync();
        List<Filing> after = carryOut(drafts, waiter, (envelope, id) -> new FilingRequested(envelope, id, false));
        waiter.awaitRest();
        for (Filing filing : after) {
            Optional<String> rejection = Filings.rejection(filing);
            if (!Filings.waiting(filing) && filing.getFiled() != null) {
                IssueRef issue = filing.getFiled().getIssue();
                terminal.print("filed    " + issue.getKey() + " " + summary(filing) + "\n         " + issue.getUrl());
            } else {
                terminal.print((rejection.isPresent() ? "rejected " : "waiting  ") + Ids.brief(filing.getProblemId())
                        + " " + summary(filing) + "\n         " + rejection.orElseGet(waiter::obstacle));
            }
        }
        terminal.note(String.format(
                Locale.ROOT,
                "%,d of %s filed.",
                after.stream().filter(filing -> !Filings.waiting(filing)).count(),
                Words.count(after.size(), "draft")));
        if (after.stream().anyMatch(filing -> Filings.rejection(filing).isPresent())) {
            return ExitStatus.REJECTED;
        }
        return after.stream().anyMatch(Filings::waiting) ? ExitStatus.PENDING : ExitStatus.DONE;
    }

    int discard(List<Filing> drafts) {
        List<Filing> after = carryOut(drafts, new Waiter(pipeline, null), DraftDiscarded::new);
        after.stream()
                .filter(filing -> filing.getAttempt() != null
                        || (filing.getFiled() != null && filing.getFollowUps().isEmpty()))
                .forEach(filing -> terminal.note("warning: " + Ids.brief(filing.getProblemId())
                        + " had been sent already, and may be in Jira."));
        terminal.note(Words.count(after.size(), "draft") + " discarded.");
        return ExitStatus.DONE;
    }

    private List<Filing> carryOut(
            List<Filing> drafts, Waiter waiter, BiFunction<Envelope, String, SpecificRecord> event) {
        Stamper stamper =
                pipeline.environment().stamps().first(pipeline.environment().actor(), null);
        List<String> ids = drafts.stream().map(Filing::getProblemId).toList();
        ids.stream()
                .map(id -> pipeline.cluster().send(Topic.TICKETS, event.apply(stamper.next(), id)))
                .toList()
                .forEach(Cluster::resultOf);
        ReadModel model = pipeline.currentReadModel();
        waiter.awaitEach(
                ids, "draft", (id, jiraDown) -> Outcome.atRest(model.filing(id).orElseThrow(), jiraDown));
        return ids.stream().map(id -> model.filing(id).orElseThrow()).toList();
    }

    static String summary(Filing filing) {
        String summary = filing.getFormatted() == null
                ? ""
                : filing.getFormatted().getTicket().getSummary();
        if (filing.getFiled() == null && filing.getFormatted() != null) {
            return summary;
        }
        String key = filing.getFiled() == null
                ? requireNonNullElse(filing.getIssueKey(), "a ticket")
                : filing.getFiled().getIssue().getKey();
        return Filings.waiting(filing) ? ("Additions to " + key + " " + summary).strip() : summary;
    }
}
