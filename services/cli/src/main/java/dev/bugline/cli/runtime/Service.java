package dev.bugline.cli.runtime;

import dev.bugline.console.Backend;
import dev.bugline.console.ConsoleServer;
import dev.bugline.console.ConsoleSettings;
import dev.bugline.console.ConsoleStage;
import dev.bugline.console.Probes;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Failures;
import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.stage.Stage;
import dev.bugline.platform.store.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A long-running process: its workers, and an HTTP server with their probes and, with the console, the API. */
public final class Service implements AutoCloseable {
    private final Pipeline pipeline;
    private final List<Stage> stages;
    private final @Nullable ConsoleStage console;

    public Service(Environment environment, List<Stage> stages, @Nullable ConsoleStage console) {
        this.stages = stages;
        this.console = console;
        this.pipeline = Pipeline.serve(
                environment,
                Stream.concat(Stream.ofNullable(console), stages.stream()).toList());
    }

    public Pipeline pipeline() {
        return pipeline;
    }

    /** Replicas that only have probes take any free port, so that several can share a machine. */
    public void listen(@Nullable Integer port, @Nullable String repository) {
        Environment environment = pipeline.environment();
        Settings settings = environment.settings();
        Terminal terminal = environment.terminal();
        Path tokenFile = environment.dataFolder().resolve("api-token");
        Optional<String> token = settings.find(ConsoleSettings.TOKEN);
        Backend backend = console == null
                ? null
                : new Backend(
                        settings,
                        pipeline.cluster(),
                        environment.stamps(),
                        console,
                        token.orElseGet(() -> generatedToken(tokenFile)),
                        repository,
                        environment.repositories(),
                        pipeline::jiraConfigured,
                        pipeline.readModel(),
                        pipeline::currentReadModel);
        int chosen = Optional.ofNullable(port)
                .or(() -> settings.find(ConsoleSettings.PORT))
                .orElse(console == null ? 0 : ConsoleSettings.API_PORT);
        ConsoleServer server = ConsoleServer.start(
                settings.get(ConsoleSettings.HOST),
                chosen,
                new Probes(pipeline.cluster(), stages, pipeline.pulses()),
                backend);
        pipeline.closeWith(server::close);
        terminal.print("Bugline is listening on " + server.url());
        if (console != null) {
            terminal.print("The API token is in " + (token.isPresent() ? "your settings" : tokenFile));
        }
        terminal.flush();
    }

    /** It stays the same across restarts, since senders are configured with it. */
    private static String generatedToken(Path file) {
        try {
            if (!Files.exists(file) || Files.readString(file).isBlank()) {
                byte[] secret = new byte[24];
                new SecureRandom().nextBytes(secret);
                AtomicFiles.writePrivate(file, HexFormat.of().formatHex(secret) + "\n");
            }
            return Files.readString(file).strip();
        } catch (IOException e) {
            throw new BuglineException(file + " cannot be read: " + Failures.describe(e), e);
        }
    }

    @Override
    public void close() {
        pipeline.close();
    }
}
