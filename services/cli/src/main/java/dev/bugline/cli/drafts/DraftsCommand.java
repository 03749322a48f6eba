package dev.bugline.cli.drafts;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.bugline.cli.runtime.Environment;
import dev.bugline.cli.runtime.ExitStatus;
import dev.bugline.cli.runtime.Pipeline;
import dev.bugline.cli.runtime.SettingsOptions;
import dev.bugline.cli.runtime.Terminal;
import dev.bugline.drafts.DraftsStage;
import dev.bugline.events.DraftWritten;
import dev.bugline.events.Filing;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Drafts;
import dev.bugline.platform.domain.Filings;
import dev.bugline.platform.domain.Ids;
import dev.bugline.platform.domain.Words;
import dev.bugline.platform.settings.HomePaths;
import dev.bugline.platform.store.AtomicFiles;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Lists the waiting drafts and acts on them. */
@Command(name = "drafts", description = "List the drafts that wait, and send, discard or export them.")
public final class DraftsCommand implements Callable<Integer> {
    private static final String DRAFT = "An id from the list, or a draft's file.";

    @Option(names = "--json", description = "Print one line of JSON for each draft.")
    private boolean json;

    @Mixin
    private SettingsOptions options;

    @Override
    public Integer call() {
        return list(json, options);
    }

    @Command(name = "list", description = "List the drafts, oldest first. This is the default.")
    int list(
            @Option(names = "--json", description = "Print one line of JSON for each draft.") boolean asJson,
            @Mixin SettingsOptions given) {
        Environment environment = given.load();
        Terminal terminal = environment.terminal();
        try (Pipeline pipeline = Pipeline.look(environment)) {
            List<Filing> drafts = new WaitingDrafts(pipeline).all();
            drafts.forEach(filing -> show(filing, asJson, terminal));
            terminal.note(
                    drafts.isEmpty()
                            ? "No draft is waiting."
                            : Words.count(drafts.size(), "draft")
                                    + ". `bugline drafts file [ID...]` sends them to Jira.");
        }
        return ExitStatus.DONE;
    }

    @Command(name = "file", description = "Send drafts to Jira: those named, or all. Edits to the files are not sent.")
    int file(
            @Parameters(paramLabel = "DRAFT", description = DRAFT) @Nullable List<String> names,
            @Option(
                            names = {"-y", "--yes"},
                            description = "Do not ask before sending more than 25.")
                    boolean yes,
            @Option(names = "--wait", paramLabel = "TIME", description = "Wait at most this long, such as 30s.")
                    @Nullable
                    Duration wait,
            @Mixin SettingsOptions given) {
        Environment environment = given.load();
        Terminal terminal = environment.terminal();
        try (Pipeline pipeline = Pipeline.work(environment)) {
            if (!pipeline.jiraConfigured()) {
                throw new BuglineException("No Jira is configured. Run `bugline init` first.");
            }
            WaitingDrafts drafts = new WaitingDrafts(pipeline);
            List<Filing> chosen = drafts.named(requireNonNullElse(names, List.of()));
            if (chosen.size() > Terminal.SENT_WITHOUT_ASKING
                    && !yes
                    && terminal.interactive()
                    && !terminal.confirm("Send " + Words.count(chosen.size(), "draft") + " to Jira?")) {
                throw new BuglineException("Nothing was sent.");
            }
            return drafts.send(chosen, wait);
        }
    }

    @Command(
            name = "discard",
            description =
                    "Give drafts up. Their files move to discarded/, and nothing is sent unless the report comes again.")
    int discard(
            @Parameters(paramLabel = "DRAFT", description = DRAFT) @Nullable List<String> names,
            @Option(names = "--all", description = "Discard every draft.") boolean all,
            @Mixin SettingsOptions given) {
        if (all == (names != null)) {
            throw new BuglineException("Name the drafts to discard, or give --all.");
        }
        // Without the publisher, which would send an outage's drafts before they could be discarded.
        try (Pipeline pipeline = Pipeline.work(given.load(), List.of(new DraftsStage()))) {
            WaitingDrafts drafts = new WaitingDrafts(pipeline);
            return drafts.discard(drafts.named(requireNonNullElse(names, List.of())));
        }
    }

    @Command(name = "export", description = "Write drafts as a CSV file for Jira's importer: those named, or all.")
    int export(
            @Parameters(paramLabel = "DRAFT", description = DRAFT) @Nullable List<String> names,
            @Option(
                            names = {"-o", "--output"},
                            paramLabel = "FILE",
                            description = "By default standard output.")
                    @Nullable
                    Path output,
            @Mixin SettingsOptions given) {
        Environment environment = given.load();
        try (Pipeline pipeline = Pipeline.look(environment)) {
            List<Filing> tickets = new WaitingDrafts(pipeline)
                    .named(requireNonNullElse(names, List.of())).stream()
                            .filter(Filings::needsTicket)
                            .toList();
            String csv = DraftsCsv.of(tickets.stream()
                    .map(filing -> requireNonNull(filing.getFormatted()))
                    .toList());
            if (output == null) {
                environment.terminal().out().print(csv);
            } else {
                AtomicFiles.write(output, csv);
            }
            environment.terminal().note(Words.count(tickets.size(), "ticket") + " exported.");
        }
        return ExitStatus.DONE;
    }

    private static void show(Filing filing, boolean asJson, Terminal terminal) {
        Optional<DraftWritten> draft = Optional.ofNullable(filing.getDraft());
        Optional<Path> path = draft.map(written -> HomePaths.expand(written.getPath()));
        String reason =
                Drafts.reason(filing, draft.map(DraftWritten::getReason)).orElse("");
        if (asJson) {
            terminal.out()
                    .println(JsonNodeFactory.instance
                            .objectNode()
                            .put("id", filing.getProblemId())
                            .put("summary", WaitingDrafts.summary(filing))
                            .put("reason", reason)
                            .put("files_itself", Filings.sendable(filing))
                            .put("draft", path.map(Path::toString).orElse(null)));
        } else {
            String id = Ids.brief(filing.getProblemId());
            String indent = " ".repeat(id.length() + 2);
            terminal.print(id + "  " + WaitingDrafts.summary(filing));
            terminal.print(indent + reason);
            path.ifPresent(file -> terminal.print(indent + Terminal.shorten(file)));
        }
    }
}
