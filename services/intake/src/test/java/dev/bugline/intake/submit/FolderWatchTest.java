package dev.bugline.intake.submit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class FolderWatchTest {
    private static final Duration QUIET = Duration.ofSeconds(2);

    @TempDir
    Path root;

    Path inbox;
    Instant now = Instant.EPOCH;

    @BeforeEach
    void createInbox() throws IOException {
        inbox = Files.createDirectory(root.resolve("inbox")).toRealPath();
    }

    private FolderWatch watch() {
        return new FolderWatch(inbox, Set.of(inbox.resolve("drafts")), QUIET, root.resolve("watched.db"));
    }

    private List<Path> scanLater(FolderWatch watch) {
        now = now.plus(QUIET);
        List<Path> found = new ArrayList<>();
        watch.scan(now, found::addAll);
        return found;
    }

    @Test
    void shouldHandOverAFileOnceWhenItHasStoppedGrowing() throws IOException {
        Path report = Files.writeString(inbox.resolve("report.md"), "half");
        try (FolderWatch watch = watch()) {
            assertThat(scanLater(watch)).isEmpty();
            Files.writeString(report, " and the rest", StandardOpenOption.APPEND);
            assertThat(scanLater(watch)).isEmpty();
            assertThat(scanLater(watch)).containsExactly(report);
            assertThat(scanLater(watch)).isEmpty();
        }
        try (FolderWatch restarted = watch()) {
            scanLater(restarted);
            assertThat(scanLater(restarted)).isEmpty();
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void shouldWaitForAWriterThatPauses() throws IOException {
        try (FolderWatch watch = watch()) {
            try (OutputStream writer = Files.newOutputStream(inbox.resolve("slow.log"))) {
                writer.write('x');
                scanLater(watch);
                assertThat(scanLater(watch)).isEmpty();
            }
            assertThat(scanLater(watch)).containsExactly(inbox.resolve("slow.log"));
        }
    }

    @Test
    void shouldLeaveTemporaryFilesLinksAndDrafts() throws IOException {
        Files.createDirectory(inbox.resolve("drafts"));
        for (String name : List.of(".hidden.md", "upload.md.part", "note.md~", "drafts/draft.md", "real.md")) {
            Files.writeString(inbox.resolve(name), "text");
        }
        Files.createSymbolicLink(inbox.resolve("link.md"), Files.writeString(root.resolve("private.txt"), "text"));
        try (FolderWatch watch = watch()) {
            scanLater(watch);
            assertThat(scanLater(watch)).containsExactly(inbox.resolve("real.md"));
        }
    }

    @Test
    void shouldOfferAFileAgainWhenItsSubmissionFailed() throws IOException {
        Path report = Files.writeString(inbox.resolve("report.md"), "text");
        try (FolderWatch watch = watch()) {
            scanLater(watch);
            assertThatThrownBy(() -> watch.scan(now.plus(QUIET), files -> {
                        throw new IllegalStateException("Kafka is away");
                    }))
                    .hasMessage("Kafka is away");
            assertThat(scanLater(watch)).containsExactly(report);
        }
    }
}
