package dev.bugline.cli.runtime;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.bugline.platform.domain.Failures;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A private temporary folder for stages that run offline. */
public final class Scratch implements AutoCloseable {
    private final Path root;

    public Scratch() {
        try {
            root = Files.createTempDirectory("bugline-");
            // It holds reports' text, so Ctrl-C must not leave it behind.
            Runtime.getRuntime().addShutdownHook(new Thread(this::close));
        } catch (IOException e) {
            throw failure(e);
        }
    }

    public Path folder(String name) {
        try {
            return Files.createDirectories(root.resolve(name));
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public synchronized void close() {
        if (Files.notExists(root)) {
            return;
        }
        try {
            MoreFiles.deleteRecursively(root, RecursiveDeleteOption.ALLOW_INSECURE);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private static UncheckedIOException failure(IOException cause) {
        return new UncheckedIOException("The temporary folder cannot be used: " + Failures.describe(cause), cause);
    }
}
