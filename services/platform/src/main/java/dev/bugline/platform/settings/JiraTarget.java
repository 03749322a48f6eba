package dev.bugline.platform.settings;

import java.net.URI;
import java.time.Duration;
import java.util.List;

/** Where tickets go. Every process has these; only the publisher has the credentials. */
public final class JiraTarget {
    public static final Setting<URI> URL = Setting.of(
                    "jira.url",
                    URI.class,
                    "The Jira site, such as `https://example.atlassian.net`. Without it, tickets become drafts.")
            .mustBe("an http or https URL with no user or password in it", Checks::webAddress)
            .with(Setting.Trait.SECRET, Setting.Trait.DECISIVE);

    public static final Setting<String> PROJECT = Setting.of(
                    "jira.project",
                    String.class,
                    "The project's key. By default, `projectKey` of `.claude/jira-project.json`.")
            .mustBe("a project key such as BUG", key -> key.matches("[A-Za-z][A-Za-z0-9_]*"))
            .with(Setting.Trait.SHAREABLE);

    public static final Setting<Duration> SETTLE = Setting.of(
                    "jira.settle",
                    Duration.class,
                    "How long Jira may take to show a write. A create whose outcome is unknown is not sent again sooner.")
            .withDefault(Duration.ofMinutes(2))
            .mustBe("at least 1s", settle -> settle.toSeconds() >= 1);

    public static final List<Setting<?>> ALL = List.of(URL, PROJECT, SETTLE);

    private JiraTarget() {}

    public static boolean configured(Settings settings) {
        return settings.find(URL).isPresent();
    }
}
