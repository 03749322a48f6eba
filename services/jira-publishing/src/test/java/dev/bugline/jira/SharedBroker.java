package dev.bugline.jira;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.bugline.embedded.EmbeddedKafka;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** One embedded broker for all of the module's tests, each of which has topics of its own. */
final class SharedBroker implements BeforeAllCallback {
    private static volatile Map<String, Object> clientProperties;

    static Map<String, Object> clientProperties() {
        return clientProperties;
    }

    @Override
    public void beforeAll(ExtensionContext context) {
        context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .getOrComputeIfAbsent(SharedBroker.class, unused -> start());
    }

    private static AutoCloseable start() {
        try {
            Path folder = Files.createTempDirectory("bugline-broker");
            EmbeddedKafka broker = EmbeddedKafka.start(folder);
            clientProperties = broker.clientProperties();
            return () -> {
                broker.close();
                MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
            };
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
