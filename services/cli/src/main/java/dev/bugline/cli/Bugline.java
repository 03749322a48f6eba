package dev.bugline.cli;

import dev.bugline.cli.audit.DeadLettersCommand;
import dev.bugline.cli.audit.ExportCommand;
import dev.bugline.cli.audit.ReplayCommand;
import dev.bugline.cli.audit.ShowCommand;
import dev.bugline.cli.audit.StatusCommand;
import dev.bugline.cli.drafts.DraftsCommand;
import dev.bugline.cli.eval.EvalCommand;
import dev.bugline.cli.file.FileCommand;
import dev.bugline.cli.operate.DownCommand;
import dev.bugline.cli.operate.ProvisionCommand;
import dev.bugline.cli.operate.RunCommand;
import dev.bugline.cli.operate.UpCommand;
import dev.bugline.cli.operate.WorkersCommand;
import dev.bugline.cli.review.ReviewCommand;
import dev.bugline.cli.runtime.ExitStatus;
import dev.bugline.cli.runtime.Logs;
import dev.bugline.cli.runtime.Terminal;
import dev.bugline.cli.setup.DoctorCommand;
import dev.bugline.cli.setup.InitCommand;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Failures;
import dev.bugline.platform.settings.Values;
import java.time.Duration;
import java.util.List;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The entry point. */
@Command(
        name = "bugline",
        description = "Turns bug reports into deduplicated, code-aware Jira tickets.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = Bugline.Version.class,
        usageHelpWidth = 100,
        sortOptions = false,
        synopsisSubcommandLabel = "COMMAND")
public final class Bugline {
    private static final List<Class<?>> COMMANDS = List.of(
            FileCommand.class,
            InitCommand.class,
            DoctorCommand.class,
            StatusCommand.class,
            ShowCommand.class,
            DraftsCommand.class,
            ReviewCommand.class,
            DeadLettersCommand.class,
            ExportCommand.class,
            ReplayCommand.class,
            UpCommand.class,
            RunCommand.class,
            WorkersCommand.class,
            DownCommand.class,
            ProvisionCommand.class,
            EvalCommand.class,
            CommandLine.HelpCommand.class);

    private Bugline() {}

    public static void main(String[] arguments) {
        System.setProperty("java.util.logging.manager", Logs.LastingManager.class.getName());
        Logs.silence();
        Terminal terminal = Terminal.SYSTEM;
        int status = commandLine(arguments)
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(Duration.class, text -> Values.duration(text.matches("\\d+") ? text + "s" : text))
                .setParameterExceptionHandler((wrong, unused) -> explain(wrong, terminal))
                .setExecutionExceptionHandler((failure, command, unused) -> explain(failure, terminal))
                .execute(arguments);
        terminal.flush();
        if (System.out.checkError() && status == ExitStatus.DONE) {
            terminal.note("bugline: the results could not all be written to standard output.");
            status = ExitStatus.PENDING;
        }
        System.exit(status);
    }

    /** Reading every command's annotations takes a noticeable part of a start, so only the one that is called is read. */
    private static CommandLine commandLine(String[] arguments) {
        List<Class<?>> called = COMMANDS.stream()
                .filter(command -> !command.equals(CommandLine.HelpCommand.class) && arguments.length > 0)
                .filter(command -> command.getAnnotation(Command.class).name().equals(arguments[0]))
                .toList();
        CommandLine line = new CommandLine(new Bugline());
        (called.isEmpty() ? COMMANDS : called).forEach(line::addSubcommand);
        return line;
    }

    private static int explain(CommandLine.ParameterException wrong, Terminal terminal) {
        CommandLine command = wrong.getCommandLine();
        if (String.valueOf(wrong.getMessage()).startsWith("Missing required subcommand")) {
            command.usage(terminal.err());
        } else {
            terminal.note("bugline: " + wrong.getMessage());
            CommandLine.UnmatchedArgumentException.printSuggestions(wrong, terminal.err());
            terminal.note("Try '" + command.getCommandSpec().qualifiedName() + " --help'.");
        }
        return ExitStatus.WRONG_CALL;
    }

    private static int explain(Exception failure, Terminal terminal) {
        if (failure instanceof BuglineException) {
            terminal.note("bugline: " + failure.getMessage());
            return ExitStatus.WRONG_CALL;
        }
        LoggerFactory.getLogger(Bugline.class).error("The command failed", failure);
        terminal.note("bugline: " + Failures.describe(failure) + Logs.hint());
        return ExitStatus.PENDING;
    }

    /** From the jar's manifest. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"bugline " + Bugline.class.getPackage().getImplementationVersion()};
        }
    }
}
