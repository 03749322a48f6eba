package dev.bugline.jira.client;

import dev.bugline.jira.domain.Destination;
import dev.bugline.jira.domain.IssueReader;
import dev.bugline.jira.domain.Timing;
import dev.bugline.jira.domain.Vocabulary;
import dev.bugline.platform.domain.scrub.Scrubber;
import dev.bugline.platform.settings.Settings;
import java.time.Instant;
import java.time.ZoneId;

/** A project that this account can file to, with all that calls to it need. Safe for many threads. */
public record Jira(
        Destination destination,
        Wire wire,
        Api api,
        ZoneId zone,
        ProjectSetup setup,
        IssueSearch search,
        IssueWrites writes,
        IssueReader reader,
        Timing timing,
        int textLimit) {

    /** Reads the create screens, so it fails when no ticket could be filed. */
    public static Jira over(Login.Session session, Settings settings, Wire wire, Scrubber scrubber) {
        Destination destination = JiraSettings.destination(settings);
        Api api = session.api();
        ProjectSetup setup = new ProjectSetup(api, destination.project(), settings);
        setup.screens(Instant.EPOCH);
        Vocabulary vocabulary = JiraSettings.vocabulary(settings);
        return new Jira(
                destination,
                wire,
                api,
                session.zone(),
                setup,
                IssueSearch.of(api),
                new IssueWrites(api, vocabulary),
                new IssueReader(destination, vocabulary, scrubber),
                JiraSettings.timing(settings),
                settings.get(JiraSettings.TEXT_LIMIT));
    }
}
