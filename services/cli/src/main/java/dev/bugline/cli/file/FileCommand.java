package dev.bugline.cli.file;

import dev.bugline.cli.runtime.Environment;
import dev.bugline.cli.runtime.RepositoryOptions;
import dev.bugline.cli.runtime.Results;
import dev.bugline.cli.runtime.SettingsOptions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The main job. */
@Command(
        name = "file",
        description = "Turn reports into Jira tickets, or into drafts when Jira is absent or down.",
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {
            "0:All is done as configured.",
            "1:An input or a ticket was rejected.",
            "2:The call or the settings are wrong.",
            "3:Work is pending, or Jira is down and drafts are waiting."
        })
public final class FileCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "PATH",
            description =
                    "Files, folders, or - for standard input. By default the newest .claude/reports/debugging/report-*.md.")
    private List<String> paths = new ArrayList<>();

    @Mixin
    private RepositoryOptions repository;

    @Option(names = "--dry-run", description = "Show the tickets. Store nothing and send nothing.")
    private boolean dryRun;

    @Option(names = "--json", description = "Print one line of JSON for each report, in input order.")
    private boolean json;

    @Option(
            names = "--wait",
            paramLabel = "TIME",
            description =
                    "Wait at most this long, such as 30s. By default, until the settle time and a minute pass without progress.")
    private @Nullable Duration wait;

    @Option(
            names = "--update",
            description = "When a report file that has a ticket was edited, add the new text to that ticket.")
    private boolean update;

    @Option(
            names = {"-y", "--yes"},
            description = "Do not ask before sending more than 25 reports to Jira.")
    private boolean yes;

    @Mixin
    private SettingsOptions options;

    @Override
    public Integer call() {
        Environment environment = options.load(repository.folder());
        List<String> names = paths.isEmpty() ? List.of(Inputs.newestReport(environment)) : paths;
        Inputs inputs = new Inputs(environment);
        Results results = new Results(environment.terminal(), json, dryRun);
        String analysed = repository.resolve(environment);
        if (dryRun) {
            try (DryRun run = new DryRun(environment, analysed)) {
                inputs.read(names, read -> results.print(run.outcome(read)));
            }
            return results.finish(Optional.empty());
        }
        boolean ask = !yes && environment.terminal().interactive() && !names.contains("-");
        try (Batch batch = new Batch(environment, new Batch.Wishes(analysed, wait, ask, update))) {
            inputs.read(names, batch::add);
            return results.finish(batch.finish(results::print));
        }
    }
}
