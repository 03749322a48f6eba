package dev.bugline.cli.file;

import dev.bugline.audit.Items;
import dev.bugline.audit.ReadModel;
import dev.bugline.audit.domain.Outcome;
import dev.bugline.audit.domain.Status;
import dev.bugline.cli.runtime.Environment;
import dev.bugline.cli.runtime.Pipeline;
import dev.bugline.cli.runtime.Terminal;
import dev.bugline.cli.runtime.Waiter;
import dev.bugline.events.Channel;
import dev.bugline.events.Entry;
import dev.bugline.events.Report;
import dev.bugline.intake.domain.Item;
import dev.bugline.intake.submit.Sender;
import dev.bugline.intake.submit.Submission;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Filings;
import dev.bugline.platform.domain.Words;
import dev.bugline.platform.settings.JiraTarget;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of {@code file}: submits the items as they are read, then waits for what becomes of them. */
final class Batch implements AutoCloseable {

    private static final int COUNTED_BEFORE_ASKING = 10_000;

    /** What the user asked for. */
    record Wishes(@Nullable String repository, @Nullable Duration limit, boolean ask, boolean update) {}

    /** The entry is null where the outcome was clear at once. */
    private record Line(Outcome atSubmission, @Nullable Entry entry) {}

    private record Started(Pipeline pipeline, Waiter waiter, Submission submission) {}

    private final Environment environment;
    private final Wishes wishes;
    private final List<Line> lines = new ArrayList<>();
    private final List<Inputs.Read> unconfirmed = new ArrayList<>();
    private boolean confirmed;
    private @Nullable Started started;

    Batch(Environment environment, Wishes wishes) {
        this.environment = environment;
        this.wishes = wishes;
        this.confirmed = !wishes.ask();
    }

    void add(Inputs.Read read) {
        if (confirmed) {
            submit(read);
            return;
        }
        unconfirmed.add(read);
        if (unconfirmed.size() > COUNTED_BEFORE_ASKING) {
            confirm("more than ");
        }
    }

    /** Hands over each item's outcome in order, and returns why work is left, if any is. */
    Optional<String> finish(Consumer<Outcome> sink) {
        confirm("");
        if (started == null) {
            lines.forEach(line -> sink.accept(line.atSubmission()));
            return Optional.empty();
        }
        Pipeline pipeline = started.pipeline();
        Waiter waiter = started.waiter();
        started.submission().awaitAcknowledged();
        boolean ended = waiter.awaitEach(
                        lines,
                        "report",
                        (line, jiraDown) -> outcome(pipeline, line).settled(jiraDown))
                && waiter.awaitRest();

        Twins twins = new Twins();
        boolean waitsForJira = false;
        for (Line line : lines) {
            Outcome outcome = outcome(pipeline, line);
            waitsForJira |= outcome.filing() != null && Filings.sendable(outcome.filing());
            sink.accept(twins.mark(
                    outcome.status() == Status.PENDING ? outcome.as(Status.PENDING, waiter.obstacle()) : outcome));
        }
        if (!ended) {
            return Optional.of(waiter.obstacle());
        }
        return waitsForJira && pipeline.jiraConfigured()
                ? Optional.of(waiter.outage().orElse("Jira was down.")
                        + " The drafts are sent as soon as Bugline runs and Jira can be used.")
                : Optional.empty();
    }

    private static Outcome outcome(Pipeline pipeline, Line line) {
        return Optional.ofNullable(line.entry())
                .flatMap(pipeline.readModel()::outcome)
                .orElse(line.atSubmission());
    }

    private void confirm(String more) {
        long reports = unconfirmed.stream()
                .filter(read -> read.item() instanceof Item.Accepted)
                .count();
        if (reports > Terminal.SENT_WITHOUT_ASKING
                && start().pipeline().jiraConfigured()
                && !environment
                        .terminal()
                        .confirm("Send %s%s to Jira?".formatted(more, Words.count(reports, "report")))) {
            throw new BuglineException("Nothing was submitted. --dry-run shows the tickets first.");
        }
        confirmed = true;
        unconfirmed.forEach(this::submit);
        unconfirmed.clear();
    }

    private void submit(Inputs.Read read) {
        Item item = read.item();
        if (item instanceof Item.Accepted accepted) {
            lines.add(new Line(
                    Items.outcome(item), start().submission().add(asUpdate(accepted, read.fileId()), read.fileId())));
            return;
        }
        // A file that gave no text leaves nothing to keep, and is no reason to start a broker.
        if (!(item instanceof Item.Refused refused && refused.content().isEmpty())) {
            start().submission().add(item, null);
        }
        lines.add(new Line(Items.outcome(item), null));
    }

    /** A file's name proves nothing, so an edited report updates its ticket only when the user says so. */
    private Item asUpdate(Item.Accepted item, @Nullable String fileId) {
        Pipeline pipeline = start().pipeline();
        Report report = item.report();
        if (fileId == null || report.getJiraKey() != null || !pipeline.jiraConfigured()) {
            return item;
        }
        ReadModel model = lines.isEmpty() ? pipeline.currentReadModel() : pipeline.readModel();
        Optional<String> key = model.ticketOfFile(fileId)
                .filter(unused -> model.decision(report.getId()).isEmpty());
        if (key.isEmpty()) {
            return item;
        }
        Terminal terminal = environment.terminal();
        String fact = "%s has changed since it was filed as %s.".formatted(item.source(), key.get());
        if (wishes.update() || (wishes.ask() && terminal.confirm(fact + " Update that ticket, and file no new one?"))) {
            return new Item.Accepted(
                    item.source(),
                    Report.newBuilder(report).setJiraKey(key.get()).build(),
                    item.repository(),
                    item.warnings());
        }
        if (!wishes.ask()) {
            terminal.note("warning: " + fact
                    + " It counts as a new report; --update adds an edited file to its ticket instead.");
        }
        return item;
    }

    private Started start() {
        if (started == null) {
            Pipeline pipeline = Pipeline.work(environment);
            Sender sender =
                    new Sender(Channel.FILE, environment.actor(), wishes.repository(), !pipeline.jiraConfigured());
            started = new Started(
                    pipeline,
                    new Waiter(pipeline, wishes.limit()),
                    new Submission(pipeline.cluster(), environment.stamps(), sender));
            if (sender.draftOnly() && JiraTarget.configured(environment.settings())) {
                environment
                        .terminal()
                        .note("warning: the running Bugline was started with no Jira, so these reports become drafts.");
            }
            pipeline.readModel();
            started.waiter().awaitFirstSync();
        }
        return started;
    }

    @Override
    public void close() {
        if (started != null) {
            started.pipeline().close();
        }
    }
}
