package dev.bugline.planning.model;

import dev.bugline.platform.settings.Checks;
import dev.bugline.platform.settings.Setting;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Which model plans and words tickets, if any. None is shareable: a repository may not spend money or send reports away. */
public final class ModelSettings {
    /** The API that a model is reached by. */
    public enum Provider {
        NONE,
        ANTHROPIC,
        OPENAI
    }

    public static final Setting<Provider> PROVIDER = Setting.of(
                    "model.provider",
                    Provider.class,
                    "The API of the model that plans and words tickets; `openai` is any compatible server, such as"
                            + " Ollama. With `none`, rules do both and no report is sent to a model.")
            .withDefault(Provider.NONE)
            .with(Setting.Trait.DECISIVE);

    static final Setting<String> NAME = Setting.of("model.name", String.class, "The model's name at its provider.")
            .with(Setting.Trait.DECISIVE);

    static final Setting<URI> URL = Setting.of(
                    "model.url",
                    URI.class,
                    "The API's base, such as `http://localhost:11434/v1`. For `anthropic`, by default Anthropic's own.")
            .mustBe("an http or https URL with no user or password in it", Checks::webAddress)
            .with(Setting.Trait.SECRET);

    static final Setting<String> KEY = Setting.of("model.key", String.class, "The API key, where the server needs one.")
            .mustBe("printable ASCII with no spaces", key -> key.matches("\\p{Graph}+"))
            .with(Setting.Trait.SECRET);

    static final Setting<Path> AGENTS = Setting.of(
            "model.agents",
            Path.class,
            "The folder that holds a team's `agents/` and `skills/`. By default, the repository's `.claude`.");

    public static final Setting<Integer> CONCURRENCY = Setting.of(
                    "model.concurrency", Integer.class, "How many calls one worker has under way at most.")
            .withDefault(4)
            .mustBe("from 1 to 256", calls -> calls >= 1 && calls <= 256);

    static final Setting<Long> BUDGET = Setting.of(
                    "model.tokens-per-hour", Long.class, "What one worker may spend. Past it, the rules answer.")
            .withDefault(500_000L)
            .mustBe("at least 1", tokens -> tokens >= 1);

    static final Setting<Integer> ANSWER_TOKENS = Setting.of(
                    "model.answer-tokens", Integer.class, "The longest answer, with any reasoning that precedes it.")
            .withDefault(4_000)
            .mustBe("at least 100", tokens -> tokens >= 100);

    static final Setting<Duration> TIMEOUT = Setting.of("model.timeout", Duration.class, "How long one call may take.")
            .withDefault(Duration.ofMinutes(1))
            .mustBe("more than 0s", timeout -> !timeout.isZero());

    static final Setting<Duration> RETRY_DELAY = Setting.of(
                    "model.retry-delay",
                    Duration.class,
                    "The wait after HTTP 429 or 5xx. A second and last retry waits four times as long.")
            .withDefault(Duration.ofSeconds(2))
            .mustBe("more than 0s", delay -> !delay.isZero());

    public static final List<Setting<?>> ALL =
            List.of(PROVIDER, NAME, URL, KEY, AGENTS, CONCURRENCY, BUDGET, ANSWER_TOKENS, TIMEOUT, RETRY_DELAY);

    private ModelSettings() {}
}
