package dev.bugline.platform.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bugline.platform.domain.Failures;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;

/** Writes a file so that a reader, or a crash, finds all of it or none. */
public final class AtomicFiles {
    private AtomicFiles() {}

    public static void write(Path file, String text) {
        writeWith(file, text);
    }

    /** For a secret: only the owner can ever read the file. */
    public static void writePrivate(Path file, String text) {
        writeWith(file, text, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    }

    private static void writeWith(Path file, String text, FileAttribute<?>... attributes) {
        Path partial = file.resolveSibling("." + file.getFileName() + ".partial");
        try {
            Files.deleteIfExists(partial);
            Files.write(
                    Files.createFile(partial, attributes),
                    text.getBytes(UTF_8),
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DSYNC);
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException("%s cannot be written: %s".formatted(file, Failures.describe(e)), e);
        }
    }
}
