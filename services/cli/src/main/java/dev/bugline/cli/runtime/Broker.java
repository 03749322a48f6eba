package dev.bugline.cli.runtime;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.bugline.embedded.EmbeddedKafka;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.settings.KafkaSettings;
import dev.bugline.platform.store.AtomicFiles;
import dev.bugline.platform.store.FolderLock;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;

/** The way to Kafka: an external cluster, the broker of a running {@code bugline up}, or one started for this command. */
record Broker(Map<String, Object> clientProperties, boolean own, Runnable release) implements AutoCloseable {
    /** Written only by a lasting instance. Its presence is the invitation to join. */
    private static final String CLIENT_FILE = "client.properties";

    static Path folder(Environment environment) {
        return environment.dataFolder().resolve("kafka");
    }

    static Path clientFile(Environment environment) {
        return folder(environment).resolve(CLIENT_FILE);
    }

    static Broker open(Environment environment, boolean lasting) throws IOException {
        if (!environment.embedded()) {
            return new Broker(KafkaSettings.clientProperties(environment.settings()), false, () -> {});
        }
        Path folder = folder(environment);
        for (int attempt = 0; ; attempt++) {
            Optional<FolderLock> lock = FolderLock.tryTake(folder);
            if (lock.isPresent()) {
                return start(lock.get(), lasting);
            }
            // Whoever has just taken the lock needs a moment to delete the file that a crash left.
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(100));
            if (Files.exists(clientFile(environment))) {
                if (lasting) {
                    throw new BuglineException("Bugline is already running on " + environment.dataFolder() + ".");
                }
                return new Broker(KafkaSettings.readProperties(clientFile(environment)), false, () -> {});
            }
            if (attempt == 10) {
                environment
                        .terminal()
                        .note("Waiting for another bugline command that is using " + environment.dataFolder());
            }
        }
    }

    private static Broker start(FolderLock lock, boolean lasting) throws IOException {
        Path clientFile = lock.folder().resolve(CLIENT_FILE);
        try {
            Files.deleteIfExists(clientFile);
            EmbeddedKafka kafka = EmbeddedKafka.start(lock.folder());
            if (lasting) {
                Properties properties = new Properties();
                properties.putAll(kafka.clientProperties());
                StringWriter text = new StringWriter();
                properties.store(text, "The running broker. The port and the secret are new at each start.");
                AtomicFiles.writePrivate(clientFile, text.toString());
            }
            return new Broker(kafka.clientProperties(), true, () -> {
                try (lock;
                        kafka) {
                    Files.deleteIfExists(clientFile);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        } catch (IOException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    @Override
    public void close() {
        release.run();
    }
}
