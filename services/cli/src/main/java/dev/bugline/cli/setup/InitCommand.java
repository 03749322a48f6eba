package dev.bugline.cli.setup;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bugline.cli.drafts.WaitingDrafts;
import dev.bugline.cli.runtime.Environment;
import dev.bugline.cli.runtime.ExitStatus;
import dev.bugline.cli.runtime.Pipeline;
import dev.bugline.cli.runtime.SettingsOptions;
import dev.bugline.cli.runtime.Terminal;
import dev.bugline.jira.client.Checkup;
import dev.bugline.jira.client.JiraSettings;
import dev.bugline.jira.client.Login;
import dev.bugline.jira.client.ProjectSetup;
import dev.bugline.jira.client.Wire;
import dev.bugline.jira.domain.Destination;
import dev.bugline.jira.domain.Finding;
import dev.bugline.jira.domain.Names;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Words;
import dev.bugline.platform.settings.JiraTarget;
import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.settings.Workspace;
import java.net.URI;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Connects a workspace to a Jira project. */
@Command(
        name = "init",
        description = {
            "Connect to Jira, choose the project, and offer to send the drafts that wait.",
            "The token comes from BUGLINE_JIRA_TOKEN or --token-file, and is never saved."
        })
public final class InitCommand implements Callable<Integer> {
    @Option(names = "--url", paramLabel = "URL", description = "The Jira site, such as https://example.atlassian.net.")
    private @Nullable String url;

    @Option(names = "--user", paramLabel = "EMAIL", description = "The address that goes with a Cloud API token.")
    private @Nullable String user;

    @Option(
            names = "--token-file",
            paramLabel = "FILE",
            description = "A file that holds the token. Its path is saved.")
    private @Nullable Path tokenFile;

    @Option(
            names = "--project",
            paramLabel = "KEY",
            description = "By default, the one that is named like this folder.")
    private @Nullable String project;

    @Option(
            names = {"-y", "--yes"},
            description = "Ask nothing, and take the project that is found.")
    private boolean yes;

    @Option(names = "--file-drafts", description = "Also send the drafts that wait.")
    private boolean fileDrafts;

    @Mixin
    private SettingsOptions options;

    private final Terminal terminal = Terminal.SYSTEM;
    /** What this run uses, over all other settings. */
    private final Map<String, String> given = new LinkedHashMap<>();

    @Override
    public Integer call() {
        Environment environment = connection();
        Settings settings = environment.settings();
        Wire wire = new Wire(settings);
        String site = Destination.site(settings.get(JiraTarget.URL));
        JsonNode chosen = choose(
                new ProjectChoice(
                        ProjectSetup.projects(Login.open(settings, wire).api()), terminal, asks()),
                environment,
                site);
        Destination destination =
                Destination.of(URI.create(site), chosen.path("key").asText());
        given.put(JiraTarget.URL.name(), site);
        given.put(JiraTarget.PROJECT.name(), destination.project());
        given.put(JiraSettings.CONFIRMED.name(), destination.address());
        settings.find(JiraSettings.USER).ifPresent(name -> given.put(JiraSettings.USER.name(), name));
        save(environment.workspace());
        terminal.print("Tickets go to %s at %s.".formatted(ProjectChoice.describe(chosen), site));

        Environment connected = options.load(given);
        List<Finding> findings = Checkup.of(connected.settings(), wire).stream()
                .filter(finding -> finding.level() != Finding.Level.OK)
                .toList();
        if (Findings.show(findings, terminal) > 0) {
            terminal.note("Mend this in Jira or in that file. `bugline doctor` checks again.");
            return ExitStatus.REJECTED;
        }
        return offerDrafts(connected);
    }

    /** The settings, with the site and credentials from the flags or from a person. */
    private Environment connection() {
        Optional.ofNullable(url).ifPresent(this::giveUrl);
        Optional.ofNullable(user).ifPresent(name -> given.put(JiraSettings.USER.name(), name));
        Optional.ofNullable(tokenFile)
                .ifPresent(file -> given.put(
                        JiraSettings.TOKEN_FILE.name(), file.toAbsolutePath().toString()));
        Settings settings = options.load(given).settings();
        if (!JiraTarget.configured(settings)) {
            String answer = asks() ? terminal.ask("Jira site, such as https://example.atlassian.net:") : "";
            if (answer.isEmpty()) {
                throw new BuglineException("Name the Jira site with --url or %s.".formatted(JiraTarget.URL.variable()));
            }
            giveUrl(answer);
        }
        if (asks() && settings.find(JiraSettings.CLIENT_ID).isEmpty()) {
            askCredentials(settings);
        }
        return options.load(given);
    }

    private void giveUrl(String address) {
        given.put(JiraTarget.URL.name(), address.contains("://") ? address.strip() : "https://" + address.strip());
    }

    private void askCredentials(Settings settings) {
        if (settings.find(JiraSettings.USER).isEmpty()) {
            Optional.of(terminal.ask("Your Atlassian account's email address (none for Data Center):"))
                    .filter(answer -> !answer.isEmpty())
                    .ifPresent(answer -> given.put(JiraSettings.USER.name(), answer));
        }
        if (settings.find(JiraSettings.TOKEN).isEmpty()
                && settings.find(JiraSettings.TOKEN_FILE).isEmpty()) {
            terminal.askSecret("Token (not shown, and not saved):")
                    .ifPresent(token -> given.put(JiraSettings.TOKEN.name(), token));
        }
    }

    private JsonNode choose(ProjectChoice choice, Environment environment, String site) {
        if (project != null) {
            return choice.named(project);
        }
        Optional<String> set = environment.settings().find(JiraTarget.PROJECT);
        // A person gets to choose again where the settings name a project that this site does not have.
        JsonNode found = set.filter(key ->
                        !asks() || Names.find(choice.projects(), List.of(key)).isPresent())
                .map(choice::named)
                .orElseGet(() -> choice.forFolder(
                        String.valueOf(environment.workspace().root().getFileName()), yes));
        return !asks() || terminal.confirm("File tickets to %s at %s?".formatted(ProjectChoice.describe(found), site))
                ? found
                : choice.ask(choice.projects());
    }

    private void save(Workspace workspace) {
        Map<String, String> lasting = new LinkedHashMap<>(given);
        boolean typedToken = lasting.remove(JiraSettings.TOKEN.name()) != null;
        OwnSettings.save(workspace, lasting);
        terminal.note("Saved in " + workspace.ownFile());
        if (typedToken) {
            terminal.note("Set %s for the commands to come, or run init with --token-file."
                    .formatted(JiraSettings.TOKEN.variable()));
        }
        if (!JiraSettings.destination(options.load().settings())
                .address()
                .equals(given.get(JiraSettings.CONFIRMED.name()))) {
            terminal.note("warning: %s or %s names another project, and beats that file. Unset it."
                    .formatted(JiraTarget.URL.variable(), JiraTarget.PROJECT.variable()));
        }
    }

    private int offerDrafts(Environment environment) {
        if (!environment.hasLog() || (!fileDrafts && !wantsDraftsSent(environment))) {
            return ExitStatus.DONE;
        }
        try (Pipeline pipeline = Pipeline.work(environment)) {
            WaitingDrafts drafts = new WaitingDrafts(pipeline);
            return drafts.send(drafts.all(), null);
        }
    }

    private boolean wantsDraftsSent(Environment environment) {
        int waiting;
        try (Pipeline pipeline = Pipeline.look(environment)) {
            waiting = new WaitingDrafts(pipeline).all().size();
        }
        if (waiting == 0) {
            return false;
        }
        boolean wanted = asks() && terminal.confirm("Send " + Words.count(waiting, "waiting draft") + " to Jira now?");
        if (!wanted) {
            terminal.note(Words.count(waiting, "draft") + " waiting. `bugline drafts file` sends them.");
        }
        return wanted;
    }

    private boolean asks() {
        return !yes && terminal.interactive();
    }
}
