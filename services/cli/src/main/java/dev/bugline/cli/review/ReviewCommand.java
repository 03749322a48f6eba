package dev.bugline.cli.review;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.bugline.audit.OutcomeJson;
import dev.bugline.audit.domain.Decision;
import dev.bugline.audit.domain.Outcome;
import dev.bugline.cli.runtime.Environment;
import dev.bugline.cli.runtime.ExitStatus;
import dev.bugline.cli.runtime.Pipeline;
import dev.bugline.cli.runtime.SettingsOptions;
import dev.bugline.cli.runtime.Terminal;
import dev.bugline.events.Candidate;
import dev.bugline.events.Filing;
import dev.bugline.events.Report;
import dev.bugline.events.Ticket;
import dev.bugline.events.Tier;
import dev.bugline.events.Verdict;
import dev.bugline.platform.domain.Ids;
import dev.bugline.platform.domain.Words;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Lists the held reports, and takes verdicts on them and on earlier merges. */
@Command(
        name = "review",
        description = {
            "Decide on suspected duplicates (merge, split, file) and on plans (approve, reject).",
            "By itself it lists what waits and, on a terminal, asks about each."
        })
public final class ReviewCommand implements Callable<Integer> {
    private static final String REPORT = "A report id, a source id or a Jira key.";
    private static final String REQUEST = "The request's id, as `bugline review` shows it.";
    private static final int CANDIDATES_SHOWN = 3;

    @Option(names = "--json", description = "Print one line of JSON for each held report and waiting plan.")
    private boolean json;

    @Mixin
    private SettingsOptions options;

    @Override
    public Integer call() {
        Environment environment = options.load();
        Terminal terminal = environment.terminal();
        boolean asking = terminal.interactive() && !json;
        try (Pipeline pipeline = asking ? Pipeline.work(environment) : Pipeline.look(environment)) {
            List<Decision> held = pipeline.currentReadModel().held();
            int status = ExitStatus.DONE;
            for (Decision decision : held) {
                show(decision, terminal);
                if (asking) {
                    status = Math.max(status, ask(decision, new Verdicts(pipeline), terminal));
                }
            }
            List<Filing> plans = pipeline.currentReadModel().awaitingApproval();
            for (Filing plan : plans) {
                show(plan, terminal);
                if (asking) {
                    status = Math.max(status, ask(plan, new Approvals(pipeline), terminal));
                }
            }
            if (!plans.isEmpty() && !asking) {
                terminal.note(
                        Words.count(plans.size(), "plan")
                                + ". Decide with `bugline review approve REQUEST` or `bugline review reject REQUEST --feedback TEXT`.");
            }
            if (held.isEmpty() && plans.isEmpty()) {
                terminal.note("Nothing waits for review.");
            } else if (!held.isEmpty() && !asking) {
                terminal.note(Words.count(held.size(), "held report")
                        + ". Decide with `bugline review merge REPORT TARGET` or `bugline review file REPORT`.");
            }
            return status;
        }
    }

    @Command(
            name = "merge",
            description =
                    "Rule that a report is the same problem as another. Two filed tickets are linked as duplicates.")
    int merge(
            @Parameters(paramLabel = "REPORT", description = REPORT) String report,
            @Parameters(paramLabel = "TARGET", description = "The original. " + REPORT) String target,
            @Mixin SettingsOptions given) {
        return rule(given, report, Verdict.MERGE, target);
    }

    @Command(
            name = "split",
            description = "Undo a merge: the report gets its own ticket, and the old comment is corrected.")
    int split(
            @Parameters(paramLabel = "REPORT", description = "A report id or a source id.") String report,
            @Mixin SettingsOptions given) {
        return rule(given, report, Verdict.SPLIT, null);
    }

    @Command(name = "file", description = "File a held report as a problem of its own.")
    int file(
            @Parameters(paramLabel = "REPORT", description = "A report id or a source id.") String report,
            @Mixin SettingsOptions given) {
        return rule(given, report, Verdict.FILE, null);
    }

    @Command(name = "approve", description = "Let a waiting plan's ticket go.")
    int approve(
            @Parameters(paramLabel = "REQUEST", description = REQUEST) String request, @Mixin SettingsOptions given) {
        try (Pipeline pipeline = Pipeline.work(given.load())) {
            Approvals approvals = new Approvals(pipeline);
            return approvals.approve(approvals.waitingAs(request));
        }
    }

    @Command(name = "reject", description = "Have a waiting plan made again. The new one waits under a new id.")
    int reject(
            @Parameters(paramLabel = "REQUEST", description = REQUEST) String request,
            @Option(
                            names = "--tier",
                            paramLabel = "quick|proper|comprehensive",
                            description = "Take the report's fix of this tier.")
                    @Nullable
                    Tier tier,
            @Option(
                            names = "--feedback",
                            paramLabel = "TEXT",
                            description = "Goes on the ticket, and to the model if one plans.")
                    @Nullable
                    String feedback,
            @Mixin SettingsOptions given) {
        try (Pipeline pipeline = Pipeline.work(given.load())) {
            Approvals approvals = new Approvals(pipeline);
            return approvals.reject(approvals.waitingAs(request), tier, feedback);
        }
    }

    private void show(Filing plan, Terminal terminal) {
        Ticket ticket = requireNonNull(plan.getFormatted()).getTicket();
        if (json) {
            terminal.out()
                    .println(JsonNodeFactory.instance
                            .objectNode()
                            .put("request", Approvals.requestId(plan))
                            .put("summary", ticket.getSummary())
                            .put("description", ticket.getDescription()));
        } else {
            terminal.print(Ids.brief(Approvals.requestId(plan)) + "  " + ticket.getSummary() + "\n\n"
                    + ticket.getDescription().indent(4));
        }
    }

    private static int ask(Filing plan, Approvals approvals, Terminal terminal) {
        String answer = terminal.ask("[a]pprove, type what should change, or Enter to leave it:");
        if (answer.isEmpty()) {
            return ExitStatus.DONE;
        }
        return answer.matches("(?i)a|approve") ? approvals.approve(plan) : approvals.reject(plan, null, answer);
    }

    private static int rule(SettingsOptions given, String report, Verdict verdict, @Nullable String target) {
        try (Pipeline pipeline = Pipeline.work(given.load())) {
            Verdicts verdicts = new Verdicts(pipeline);
            return verdicts.give(verdicts.report(report), verdict, target == null ? null : verdicts.target(target));
        }
    }

    private void show(Decision decision, Terminal terminal) {
        Report report = decision.report();
        if (json) {
            terminal.out()
                    .println(OutcomeJson.of(Outcome.of(decision.origin().getSource(), decision, null))
                            .put("title", report.getTitle()));
            return;
        }
        terminal.print("%s  %s: %s"
                .formatted(Ids.brief(report.getId()), decision.origin().getSource(), report.getTitle()));
        List<Candidate> candidates = shown(decision);
        for (int index = 0; index < candidates.size(); index++) {
            Candidate candidate = candidates.get(index);
            terminal.print(String.format(
                    Locale.ROOT,
                    "  %d. %s (%.0f%%) %s",
                    index + 1,
                    candidate.getId(),
                    candidate.getScore() * 100,
                    candidate.getTitle()));
            if (candidate.getReason() != null) {
                terminal.print("     " + candidate.getReason());
            }
        }
    }

    private static int ask(Decision decision, Verdicts verdicts, Terminal terminal) {
        List<Candidate> candidates = shown(decision);
        String answer = terminal.ask("Merge into a number, [f]ile anyway, or Enter to leave it:");
        if (answer.equalsIgnoreCase("f")) {
            return verdicts.give(decision, Verdict.FILE, null);
        }
        if (answer.matches("[1-9]") && Integer.parseInt(answer) <= candidates.size()) {
            Candidate chosen = candidates.get(Integer.parseInt(answer) - 1);
            return verdicts.give(decision, Verdict.MERGE, requireNonNullElse(chosen.getReportId(), chosen.getKey()));
        }
        return ExitStatus.DONE;
    }

    private static List<Candidate> shown(Decision decision) {
        return decision.candidates().stream().limit(CANDIDATES_SHOWN).toList();
    }
}
