package dev.bugline.planning.model;

import com.google.common.net.InetAddresses;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.settings.Settings;
import dev.langchain4j.model.anthropic.AnthropicChatModel;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.openai.OpenAiChatModel;
import java.net.URI;
import java.time.Duration;

/** Makes the client of the configured provider. It retries nothing itself, and is given no tools. */
final class Providers {
    private static final URI ANTHROPIC = URI.create("https://api.anthropic.com/v1");

    private Providers() {}

    static ChatModel connect(Settings settings) {
        boolean anthropic = settings.get(ModelSettings.PROVIDER) == ModelSettings.Provider.ANTHROPIC;
        URI url = anthropic ? settings.find(ModelSettings.URL).orElse(ANTHROPIC) : settings.get(ModelSettings.URL);
        String key = anthropic
                ? settings.get(ModelSettings.KEY)
                : settings.find(ModelSettings.KEY).orElse(null);
        if (key != null && !"https".equalsIgnoreCase(url.getScheme()) && !isLoopback(url)) {
            throw new BuglineException(
                    "model.key would travel unencrypted. Give model.url as https, or unset the key.");
        }
        // People give a server's bare address as often as its API's.
        String base = url.getPath().length() <= 1 ? url.resolve("/v1").toString() : url.toString();
        String name = settings.get(ModelSettings.NAME);
        int tokens = settings.get(ModelSettings.ANSWER_TOKENS);
        // The library's own limit does not cover a reply that stalls halfway, so the caller's comes first.
        Duration timeout = settings.get(ModelSettings.TIMEOUT).plusSeconds(1);
        if (anthropic) {
            return AnthropicChatModel.builder()
                    .baseUrl(base)
                    .apiKey(key)
                    .modelName(name)
                    .maxTokens(tokens)
                    .timeout(timeout)
                    .maxRetries(0)
                    .build();
        }
        // OpenAI's reasoning models refuse max_tokens, which is the only limit that Ollama documents.
        boolean hosted = url.getHost().endsWith(".openai.com") || url.getHost().endsWith(".azure.com");
        return OpenAiChatModel.builder()
                .baseUrl(base)
                .apiKey(key)
                .modelName(name)
                .maxCompletionTokens(hosted ? tokens : null)
                .maxTokens(hosted ? null : tokens)
                .strictJsonSchema(true)
                .timeout(timeout)
                .maxRetries(0)
                .build();
    }

    private static boolean isLoopback(URI url) {
        String host = url.getHost();
        return host.equalsIgnoreCase("localhost")
                || (InetAddresses.isUriInetAddress(host)
                        && InetAddresses.forUriString(host).isLoopbackAddress());
    }
}
