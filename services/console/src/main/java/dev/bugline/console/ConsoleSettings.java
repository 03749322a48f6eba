package dev.bugline.console;

import dev.bugline.platform.settings.Setting;
import java.util.List;

/** Where the API listens, and whom it lets in. */
public final class ConsoleSettings {
    public static final int API_PORT = 8417;

    public static final Setting<String> HOST = Setting.of(
                    "api.host",
                    String.class,
                    "The address to listen on. The API speaks plain HTTP, so put TLS in front of any but loopback.")
            .withDefault("127.0.0.1");

    public static final Setting<Integer> PORT = Setting.of(
                    "api.port",
                    Integer.class,
                    "The port to listen on; 0 takes a free one. By default " + API_PORT
                            + " with the console, and a free one without.")
            .mustBe("from 0 to 65535", port -> port >= 0 && port <= 65_535);

    public static final Setting<String> TOKEN = Setting.of(
                    "api.token",
                    String.class,
                    "The bearer token. By default one is generated into `api-token` in the data folder.")
            .mustBe("text without spaces", token -> token.matches("\\S+"))
            .with(Setting.Trait.SECRET);

    public static final Setting<String> GITHUB_SECRET = Setting.of(
                    "webhooks.github-secret",
                    String.class,
                    "The secret of the GitHub webhook, to verify its signatures.")
            .mustBe("not empty", secret -> !secret.isEmpty())
            .with(Setting.Trait.SECRET);

    public static final Setting<String> SENTRY_SECRET = Setting.of(
                    "webhooks.sentry-secret",
                    String.class,
                    "The client secret of the Sentry integration, to verify its signatures.")
            .mustBe("not empty", secret -> !secret.isEmpty())
            .with(Setting.Trait.SECRET);

    public static final List<Setting<?>> ALL = List.of(HOST, PORT, TOKEN, GITHUB_SECRET, SENTRY_SECRET);

    private ConsoleSettings() {}
}
