package dev.bugline.simulator;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs a simulator by itself, until its process is ended. */
@Command(
        name = "jira-simulator",
        description = "Plays a Jira site on loopback, and prints the variables that point Bugline at it.",
        showDefaultValues = true,
        sortOptions = false)
public final class SimulatorCommand implements Callable<Integer> {
    @Option(names = "--port", description = "The site's port; 0 takes a free one.")
    private int port;

    @Option(names = "--edition", description = "One of ${COMPLETION-CANDIDATES}.")
    private Edition edition = Edition.CLOUD;

    @Option(names = "--project", paramLabel = "KEY", description = "A further project; may be repeated.")
    private List<String> projects = new ArrayList<>();

    @Option(names = "--seed", description = "Seeds all chance.")
    private long seed = 1;

    @Option(names = "--search-lag", paramLabel = "MS", description = "How far search trails writes.")
    private long searchLagMillis;

    @Option(
            names = "--fail-creates",
            paramLabel = "SHARE",
            description =
                    "The share of creates that end in a lost reply, a 504 after storing or a partly stored batch.")
    private double failingCreates;

    @Option(names = "--fail-comments", paramLabel = "SHARE", description = "The same for comments and links.")
    private double failingComments;

    @Option(
            names = "--key-gaps",
            paramLabel = "SHARE",
            description = "The share of issues before which up to five keys are skipped.")
    private double keyGaps;

    @Option(names = "--shuffle-bulk", description = "Shuffles the keys and the reply of a bulk create.")
    private boolean shuffleBulk;

    @Option(names = "--call-latency", paramLabel = "MS", description = "Delays every call.")
    private long callLatencyMillis;

    @Option(names = "--issue-latency", paramLabel = "MS", description = "Delays a create further for each issue in it.")
    private long issueLatencyMillis;

    @Option(names = "--rate", paramLabel = "CALLS", description = "Calls a second for each endpoint; 0 is unlimited.")
    private int callsPerSecond;

    @Option(names = "--expired-token", description = "Treats every caller as anonymous.")
    private boolean expiredToken;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this help.")
    boolean help;

    @CommandLine.Spec
    private CommandLine.Model.CommandSpec spec;

    public static void main(String[] arguments) {
        System.exit(commandLine().execute(arguments));
    }

    static CommandLine commandLine() {
        return new CommandLine(new SimulatorCommand())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    command.getErr().println(failure.getMessage());
                    return CommandLine.ExitCode.USAGE;
                });
    }

    @Override
    public Integer call() {
        try (JiraSimulator jira = JiraSimulator.start(edition, port)) {
            configure(jira);
            PrintWriter out = spec.commandLine().getOut();
            out.println("# Jira " + edition + " at " + jira.url()
                    + (edition == Edition.CLOUD ? ", gateway at " + jira.gatewayUrl() : ""));
            jira.environment().forEach((name, value) -> out.println("export " + name + "=" + value));
            out.flush();
            Runtime.getRuntime().addShutdownHook(new Thread(() -> summarise(jira)));
            new CountDownLatch(1).await();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
        return CommandLine.ExitCode.OK;
    }

    private void configure(JiraSimulator jira) {
        projects.forEach(jira::project);
        jira.faults()
                .seed(seed)
                .searchLag(Duration.ofMillis(searchLagMillis))
                .failCreates(failingCreates)
                .failComments(failingComments)
                .failLinks(failingComments)
                .keyGaps(keyGaps, 5)
                .latency(Duration.ofMillis(callLatencyMillis), Duration.ofMillis(issueLatencyMillis));
        if (shuffleBulk) {
            jira.faults().shuffleBulkReplies();
        }
        if (callsPerSecond != 0) {
            jira.limits().callsPerSecond(callsPerSecond);
        }
        if (expiredToken) {
            jira.account().expireToken();
        }
    }

    private void summarise(JiraSimulator jira) {
        PrintWriter err = spec.commandLine().getErr();
        err.println(jira.issueCount() + " issues; calls " + jira.calls().counts() + "; "
                + jira.calls().early().size() + " before a Retry-After had run out");
        jira.contract().violations().forEach(err::println);
        err.flush();
    }
}
