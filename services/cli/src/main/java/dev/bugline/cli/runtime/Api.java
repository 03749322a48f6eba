package dev.bugline.cli.runtime;

import dev.bugline.console.Backend;
import dev.bugline.console.ConsoleServer;
import dev.bugline.console.ConsoleSettings;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Failures;
import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.store.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Starts the HTTP API on a pipeline, with which it stops. */
public final class Api {
    private Api() {}

    public static void start(Pipeline pipeline, @Nullable String repository, @Nullable Integer port) {
        Environment environment = pipeline.environment();
        Settings settings = environment.settings();
        Backend backend = new Backend(
                settings,
                pipeline.cluster(),
                environment.stamps(),
                repository,
                environment.repositories(),
                pipeline::jiraConfigured,
                pipeline.readModel(),
                pipeline::currentReadModel);
        Path tokenFile = environment.dataFolder().resolve("api-token");
        Optional<String> given = settings.find(ConsoleSettings.TOKEN);
        ConsoleServer server = ConsoleServer.start(
                backend,
                given.orElseGet(() -> generatedToken(tokenFile)),
                port == null ? settings.get(ConsoleSettings.PORT) : port);
        pipeline.closeWith(server::close);
        Terminal terminal = environment.terminal();
        terminal.print("Bugline is listening on " + server.url());
        terminal.print("The API token is in " + (given.isPresent() ? "your settings" : tokenFile));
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
}
