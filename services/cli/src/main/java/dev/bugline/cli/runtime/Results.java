package dev.bugline.cli.runtime;

import com.google.common.base.Strings;
import dev.bugline.audit.OutcomeJson;
import dev.bugline.audit.domain.Outcome;
import dev.bugline.audit.domain.Status;
import dev.bugline.events.Filing;
import dev.bugline.events.IssueRef;
import dev.bugline.events.Ticket;
import dev.bugline.events.TicketFormatted;
import dev.bugline.platform.domain.Filings;
import dev.bugline.platform.domain.Words;
import dev.bugline.platform.settings.HomePaths;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Prints outcomes, for people or as JSON Lines, and sums them up in an exit status. */
public final class Results {
    private static final String INDENT = " ".repeat(9);

    private final Terminal terminal;
    private final boolean json;
    private final boolean dryRun;
    private final Map<Status, Integer> counts = new EnumMap<>(Status.class);
    private boolean refused;
    private boolean noJira;

    public Results(Terminal terminal, boolean json, boolean dryRun) {
        this.terminal = terminal;
        this.json = json;
        this.dryRun = dryRun;
    }

    /** Prints what became of the one report that a person acted on, and returns the exit status. */
    public static int of(Outcome outcome, boolean ended, Waiter waiter, Terminal terminal) {
        Results results = new Results(terminal, false, false);
        results.print(outcome);
        boolean waitsForJira = outcome.filing() != null && Filings.sendable(outcome.filing());
        return results.finish(ended && !waitsForJira ? Optional.empty() : Optional.of(waiter.obstacle()));
    }

    public void print(Outcome outcome) {
        counts.merge(outcome.status(), 1, Integer::sum);
        Filing filing = outcome.filing();
        noJira |= filing != null && !filing.getReleased() && outcome.draft().isPresent();
        // A merged report whose ticket or comment Jira refused is not done either.
        Optional<String> refusal = Optional.ofNullable(filing).flatMap(Filings::rejection);
        refused |= outcome.status() == Status.REJECTED || refusal.isPresent();
        if (json) {
            terminal.out().println(OutcomeJson.of(outcome));
        }
        if (outcome.status() == Status.REJECTED) {
            terminal.note(headline(
                    outcome,
                    outcome.reason()
                            + outcome.draft()
                                    .map(path -> " Its draft is " + shorten(path))
                                    .orElse("")));
            return;
        }
        if (!json) {
            describe(outcome);
        }
        refusal.ifPresent(
                why -> terminal.note("warning: " + outcome.source() + ": Jira rejected what was to be added: " + why));
    }

    private void describe(Outcome outcome) {
        Optional<Ticket> ticket = outcome.formatted().map(TicketFormatted::getTicket);
        String key = outcome.issue().map(issue -> issue.getKey() + " ").orElse("");
        switch (outcome.status()) {
            case FILED, DRAFTED -> {
                terminal.print(
                        headline(outcome, key + ticket.map(Ticket::getSummary).orElse("")));
                if (dryRun) {
                    ticket.ifPresent(this::showWhole);
                }
                outcome.issue()
                        .ifPresent(issue -> terminal.print(
                                INDENT + issue.getUrl() + (outcome.reason() == null ? "" : " (filed before)")));
            }
            case MERGED -> {
                String into = outcome.issue().map(IssueRef::getKey).orElse(outcome.mergedInto());
                terminal.print(headline(outcome, "into " + into + ". " + outcome.reason()));
            }
            case HELD, SKIPPED, PENDING, REJECTED -> terminal.print(headline(outcome, outcome.reason()));
        }
        outcome.draft().ifPresent(path -> terminal.print(INDENT + shorten(path)));
    }

    private void showWhole(Ticket ticket) {
        String priority = ticket.getPriority() == null ? "no priority" : Words.of(ticket.getPriority());
        terminal.print(INDENT
                + String.join(" | ", Words.of(ticket.getKind()), priority, String.join(" ", ticket.getLabels())));
        terminal.print("\n" + ticket.getDescription().indent(INDENT.length()));
    }

    private static String headline(Outcome outcome, @Nullable String text) {
        return Strings.padEnd(Words.lower(outcome.status()), INDENT.length(), ' ') + outcome.source() + ": " + text;
    }

    private static String shorten(String draft) {
        return Terminal.shorten(HomePaths.expand(draft));
    }

    /** Sums up, given why work is left if any is. */
    public int finish(Optional<String> unfinished) {
        int total = counts.values().stream().mapToInt(Integer::intValue).sum();
        if (total > 1) {
            terminal.note(counts.entrySet().stream()
                    .map(count -> String.format(Locale.ROOT, "%,d %s", count.getValue(), Words.lower(count.getKey())))
                    .collect(Collectors.joining(", ", Words.count(total, "report") + ": ", ".")));
        }
        if (dryRun) {
            terminal.note("Dry run: nothing was stored or sent, and earlier runs were not compared.");
        }
        if (noJira) {
            terminal.note("No Jira is configured, so tickets are kept as drafts. `bugline init` connects one.");
        }
        if (counts.containsKey(Status.HELD)) {
            terminal.note("`bugline review` decides the held reports.");
        }
        unfinished.ifPresent(terminal::note);
        if (refused) {
            return ExitStatus.REJECTED;
        }
        return unfinished.isPresent() ? ExitStatus.PENDING : ExitStatus.DONE;
    }
}
