package dev.bugline.e2e.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** One process of {@code bin/bugline}, running or ended. */
public final class Run {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    private final Process process;
    private final Path streams;

    Run(Process process, Path streams) {
        this.process = process;
        this.streams = streams;
    }

    public Run finish() {
        process.onExit().orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
        return this;
    }

    /** {@code kill -9}. */
    public void kill() {
        process.destroyForcibly();
        finish();
    }

    /** SIGTERM. */
    public Run stop() {
        process.destroy();
        return finish();
    }

    public boolean running() {
        return process.isAlive();
    }

    public Run expect(int status) {
        assertThat(process.exitValue())
                .as("exit status; standard error was:%n%s", err())
                .isEqualTo(status);
        return this;
    }

    public int status() {
        return process.exitValue();
    }

    public String out() {
        return read("out");
    }

    public String err() {
        return read("err");
    }

    /** Standard output as JSON Lines. */
    public List<JsonNode> rows() {
        try {
            return JSON.readerFor(JsonNode.class).<JsonNode>readValues(out()).readAll();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The {@code outcome} of each row. */
    public List<String> outcomes() {
        return rows().stream().map(row -> row.path("outcome").asText()).toList();
    }

    private String read(String stream) {
        try {
            return new String(Files.readAllBytes(streams.resolve(stream)), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
