package dev.bugline.planning.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.TextNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.bugline.platform.settings.KafkaSettings;
import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.settings.Workspace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;

/** A loopback server that answers as Anthropic's Messages API and OpenAI's Chat Completions API are documented to. */
final class ModelServer implements AutoCloseable {
    static final String KEY = "FAKE-model-key";

    private static final ObjectMapper JSON = new ObjectMapper();

    /** What the server does with one request. */
    interface Reply {
        void send(HttpExchange exchange, boolean anthropic) throws IOException, InterruptedException;
    }

    final List<JsonNode> requests = new CopyOnWriteArrayList<>();

    private final Queue<Reply> replies = new ConcurrentLinkedQueue<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;

    ModelServer() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.setExecutor(threads);
        server.createContext("/v1/messages", exchange -> serve(exchange, true));
        server.createContext("/v1/chat/completions", exchange -> serve(exchange, false));
        server.start();
    }

    /** Settings that lead to this server, with further names and values in turn. */
    Settings settings(String provider, String... further) {
        Map<String, String> values = new HashMap<>(Map.of(
                "model.provider",
                provider,
                "model.name",
                "m1",
                "model.url",
                "http://localhost:" + server.getAddress().getPort(),
                "model.key",
                KEY,
                "model.retry-delay",
                "1ms"));
        for (int index = 0; index < further.length; index += 2) {
            values.put(further[index], further[index + 1]);
        }
        return Settings.of(
                Stream.concat(ModelSettings.ALL.stream(), Stream.of(Workspace.DATA, KafkaSettings.PARTITIONS))
                        .toList(),
                values);
    }

    void will(Reply... next) {
        replies.addAll(List.of(next));
    }

    static Reply answer(String text) {
        return stopped(text, "end_turn", "stop");
    }

    static Reply stopped(String text, String stopReason, String finishReason) {
        String quoted = TextNode.valueOf(text).toString();
        return (exchange, anthropic) -> raw(
                        200, anthropic ? """
                  {"id":"msg_1","type":"message","role":"assistant","model":"m1","content":[{"type":"text","text":%s}],
                   "stop_reason":"%s","stop_sequence":null,"usage":{"input_tokens":700,"output_tokens":300}}""".formatted(quoted, stopReason) : """
                  {"id":"chatcmpl-1","object":"chat.completion","created":1,"model":"m1","choices":[{"index":0,
                   "message":{"role":"assistant","content":%s},"finish_reason":"%s"}],
                   "usage":{"prompt_tokens":700,"completion_tokens":300,"total_tokens":1000}}""".formatted(quoted, finishReason))
                .send(exchange, anthropic);
    }

    static Reply error(int status, String type) {
        String error = "\"error\":{\"type\":\"%s\",\"message\":\"Refused for %s\"}".formatted(type, KEY);
        return (exchange, anthropic) -> raw(status, (anthropic ? "{\"type\":\"error\"," : "{") + error + "}")
                .send(exchange, anthropic);
    }

    static Reply raw(int status, String body) {
        return (exchange, anthropic) -> {
            byte[] bytes = body.getBytes(UTF_8);
            exchange.getResponseHeaders().set("Content-Type", "application/json");
            exchange.sendResponseHeaders(status, bytes.length);
            exchange.getResponseBody().write(bytes);
        };
    }

    static Reply stallHalfway() {
        return (exchange, anthropic) -> {
            exchange.sendResponseHeaders(200, 1000);
            exchange.getResponseBody().write('{');
            exchange.getResponseBody().flush();
            new CountDownLatch(1).await();
        };
    }

    private void serve(HttpExchange exchange, boolean anthropic) throws IOException {
        try (exchange) {
            JsonNode request = JSON.readTree(exchange.getRequestBody());
            requests.add(request);
            String credential = exchange.getRequestHeaders().getFirst(anthropic ? "x-api-key" : "Authorization");
            boolean complete = request.has("model")
                    && (!anthropic
                            || (request.has("max_tokens")
                                    && exchange.getRequestHeaders().containsKey("anthropic-version")));
            Reply reply;
            if (!(anthropic ? KEY : "Bearer " + KEY).equals(credential)) {
                reply = error(401, "authentication_error");
            } else {
                reply = complete ? replies.remove() : error(400, "invalid_request_error");
            }
            reply.send(exchange, anthropic);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
        server.stop(0);
    }
}
