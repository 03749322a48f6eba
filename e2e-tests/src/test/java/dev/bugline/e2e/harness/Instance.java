package dev.bugline.e2e.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A running {@code bugline up}, and a sender of requests to it. */
public final class Instance {
    private static final Pattern LISTENING = Pattern.compile("listening on (http://\\S+)");
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Run run;
    private final String url;
    private final String token;

    public Instance(User user, String... options) throws IOException {
        run = user.start(Stream.concat(Stream.of("up", "--port", "0"), Stream.of(options))
                .toArray(String[]::new));
        await().atMost(PATIENCE).until(() -> run.out().contains("API token") || !run.running());
        Matcher found = LISTENING.matcher(run.out());
        assertThat(found.find()).as(run.err()).isTrue();
        url = found.group(1);
        String given = user.variables().get("BUGLINE_API_TOKEN");
        token = given != null
                ? given
                : Files.readString(user.data().resolve("api-token")).strip();
    }

    public Run run() {
        return run;
    }

    public String url() {
        return url;
    }

    public String token() {
        return token;
    }

    /** With the token. */
    public HttpResponse<String> post(String path, String body) {
        return post(path, body, "Authorization", "Bearer " + token);
    }

    public HttpResponse<String> post(String path, String body, String header, String value) {
        return send(HttpRequest.newBuilder(URI.create(url + path))
                .header(header, value)
                .POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    public HttpResponse<String> get(String path) {
        return send(HttpRequest.newBuilder(URI.create(url + path)).header("Authorization", "Bearer " + token));
    }

    public HttpResponse<String> send(HttpRequest.Builder request) {
        return http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }

    /** Waits until a report has the outcome, and returns all that the API says of it. */
    public JsonNode awaitOutcome(String reportId, String outcome) {
        return await().atMost(PATIENCE)
                .until(
                        () -> json(get("/api/reports/" + reportId)),
                        report -> report.path("outcome").asText().equals(outcome));
    }

    public static JsonNode json(HttpResponse<String> reply) {
        try {
            return new ObjectMapper().readTree(reply.body());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
