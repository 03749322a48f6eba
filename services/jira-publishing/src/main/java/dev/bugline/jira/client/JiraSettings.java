package dev.bugline.jira.client;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import dev.bugline.events.Kind;
import dev.bugline.events.Priority;
import dev.bugline.events.Standing;
import dev.bugline.jira.domain.Destination;
import dev.bugline.jira.domain.FieldChoices;
import dev.bugline.jira.domain.JiraFailure;
import dev.bugline.jira.domain.Timing;
import dev.bugline.jira.domain.Vocabulary;
import dev.bugline.platform.settings.Checks;
import dev.bugline.platform.settings.JiraTarget;
import dev.bugline.platform.settings.Setting;
import dev.bugline.platform.settings.Settings;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** The settings that only the publisher reads. */
public final class JiraSettings {
    public static final Setting<String> USER = Setting.of(
            "jira.user", String.class, "The email address that goes with a Cloud API token. Data Center needs none.");

    public static final Setting<String> TOKEN = Setting.of(
                    "jira.token",
                    String.class,
                    "A Cloud API token, scoped or not, or a Data Center personal access token.")
            .with(Setting.Trait.SECRET);

    public static final Setting<Path> TOKEN_FILE = Setting.of(
            "jira.token-file",
            Path.class,
            "A file that holds the token instead. It is read at each connection, so a renewed token needs no restart.");

    public static final Setting<String> CLIENT_ID =
            Setting.of("jira.client-id", String.class, "A service account's OAuth client id, used instead of a token.");

    public static final Setting<String> CLIENT_SECRET = Setting.of(
                    "jira.client-secret", String.class, "That client's secret.")
            .with(Setting.Trait.SECRET);

    public static final Setting<String> CLIENT_SCOPE = Setting.of(
                    "jira.client-scope",
                    String.class,
                    "The scopes that the client asks Data Center for, with spaces between.")
            .withDefault("WRITE");

    public static final Setting<URI> GATEWAY_URL =
            address("jira.gateway-url", "https://api.atlassian.com", "Where Cloud accepts scoped and OAuth tokens.");

    public static final Setting<URI> TOKEN_URL =
            address("jira.token-url", "https://auth.atlassian.com/oauth/token", "Where Cloud issues OAuth tokens.");

    public static final Setting<Boolean> ALLOW_HTTP = Setting.of(
                    "jira.allow-http", Boolean.class, "Whether credentials may go over plain http to another machine.")
            .withDefault(false);

    public static final Setting<String> CONFIRMED = Setting.of(
            "jira.confirmed",
            String.class,
            "Confirms a change of site or project, as `SITE/browse/KEY`. `bugline init` writes it.");

    public static final Setting<Map<Kind, String>> TYPES = Setting.of(
                    "jira.types",
                    new TypeReference<Map<Kind, String>>() {},
                    "The issue type for `bug` and `task`, by name or id, where the project's are not the usual ones.")
            .withDefault(Map.of())
            .with(Setting.Trait.SHAREABLE);

    public static final Setting<Map<Priority, String>> PRIORITIES = Setting.of(
                    "jira.priorities",
                    new TypeReference<Map<Priority, String>>() {},
                    "The project's priority for `highest`, `high`, `medium` and `low`, by name or id.")
            .withDefault(Map.of())
            .with(Setting.Trait.SHAREABLE);

    public static final Setting<Map<String, JsonNode>> FIELDS = Setting.of(
                    "jira.fields",
                    new TypeReference<Map<String, JsonNode>>() {},
                    "Values for new tickets by field name or id, such as `{Team: Payments, parent: BUG-1}`.")
            .withDefault(Map.of())
            .with(Setting.Trait.SHAREABLE);

    public static final Setting<Map<String, Standing>> RESOLUTIONS = Setting.of(
                    "jira.resolutions",
                    new TypeReference<Map<String, Standing>>() {},
                    "Which resolutions mean `fixed`, `declined` or `duplicate`, where their names are not English.")
            .withDefault(Map.of())
            .with(Setting.Trait.SHAREABLE);

    public static final Setting<String> DUPLICATE_LINK = Setting.of(
                    "jira.duplicate-link", String.class, "The link type from a duplicate to its original.")
            .withDefault("Duplicate")
            .with(Setting.Trait.SHAREABLE);

    public static final Setting<String> RELATES_LINK = Setting.of(
                    "jira.relates-link", String.class, "The link type from a regression to the fixed ticket.")
            .withDefault("Relates")
            .with(Setting.Trait.SHAREABLE);

    public static final Setting<Integer> TEXT_LIMIT = Setting.of(
                    "jira.text-limit",
                    Integer.class,
                    "The site's longest description or comment. Longer text is attached.")
            .withDefault(32_767)
            .mustBe("at least 2000", limit -> limit >= 2_000);

    public static final Setting<Integer> CONCURRENCY = Setting.of(
                    "jira.concurrency",
                    Integer.class,
                    "The most writes under way at once. A rate limit lowers it for a while.")
            .withDefault(8)
            .mustBe("from 1 to 64", most -> most >= 1 && most <= 64);

    public static final Setting<Duration> SYNC_INTERVAL = Setting.of(
                    "jira.sync-interval",
                    Duration.class,
                    "How often a running publisher asks what changed in the project.")
            .withDefault(Duration.ofSeconds(30))
            .mustBe("at least 1s", interval -> interval.toSeconds() >= 1);

    public static final Setting<Duration> PATIENCE = Setting.of(
                    "jira.patience",
                    Duration.class,
                    "How long Jira may answer nothing at all before drafts are written.")
            .withDefault(Duration.ofMillis(3_500))
            .mustBe("at least 1s", patience -> patience.toSeconds() >= 1);

    public static final List<Setting<?>> ALL = List.of(
            USER,
            TOKEN,
            TOKEN_FILE,
            CLIENT_ID,
            CLIENT_SECRET,
            CLIENT_SCOPE,
            GATEWAY_URL,
            TOKEN_URL,
            ALLOW_HTTP,
            CONFIRMED,
            TYPES,
            PRIORITIES,
            FIELDS,
            RESOLUTIONS,
            DUPLICATE_LINK,
            RELATES_LINK,
            TEXT_LIMIT,
            CONCURRENCY,
            SYNC_INTERVAL,
            PATIENCE);

    private JiraSettings() {}

    public static Destination destination(Settings settings) {
        return Destination.of(
                settings.get(JiraTarget.URL),
                settings.find(JiraTarget.PROJECT)
                        .orElseThrow(
                                () -> JiraFailure.unusable("No Jira project is chosen. Run `bugline init`, or set %s."
                                        .formatted(JiraTarget.PROJECT.variable()))));
    }

    public static Timing timing(Settings settings) {
        return new Timing(settings.get(JiraTarget.SETTLE));
    }

    public static Vocabulary vocabulary(Settings settings) {
        return new Vocabulary(settings.get(RESOLUTIONS), settings.get(DUPLICATE_LINK), settings.get(RELATES_LINK));
    }

    static FieldChoices choices(Settings settings) {
        return new FieldChoices(
                settings.get(TYPES), settings.get(PRIORITIES), settings.get(FIELDS), settings.get(TEXT_LIMIT));
    }

    private static Setting<URI> address(String name, String atlassians, String description) {
        return Setting.of(name, URI.class, description)
                .withDefault(URI.create(atlassians))
                .mustBe("an http or https URL with no user or password in it", Checks::webAddress)
                .with(Setting.Trait.SECRET);
    }
}
