package dev.bugline.cli.file;

import dev.bugline.cli.runtime.Environment;
import dev.bugline.cli.runtime.Terminal;
import dev.bugline.drafts.DraftsStage;
import dev.bugline.intake.Intake;
import dev.bugline.intake.domain.Item;
import dev.bugline.intake.submit.Sender;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Failures;
import dev.bugline.platform.domain.Ids;
import dev.bugline.platform.domain.Words;
import dev.bugline.platform.settings.Workspace;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the files that the user named, and has intake read them in order. */
final class Inputs {
    private static final String DEBUGGING_REPORTS = ".claude/reports/debugging";

    /** An item, with the id of its file when it is all of that file. */
    record Read(Item item, @Nullable String fileId) {}

    private final Intake intake;
    private final Terminal terminal;
    private final Set<String> repositories;
    private final Path drafts;

    Inputs(Environment environment) {
        this.intake = new Intake(environment.settings());
        this.terminal = environment.terminal();
        this.repositories = environment.repositories();
        this.drafts = Workspace.real(DraftsStage.folder(environment.workspace(), environment.settings()));
    }

    /** The report that a bare {@code file} means. */
    static String newestReport(Environment environment) {
        Path folder = Stream.of(
                        Path.of("").toAbsolutePath(), environment.workspace().root())
                .map(base -> base.resolve(DEBUGGING_REPORTS))
                .filter(Files::isDirectory)
                .findFirst()
                .orElse(Path.of(DEBUGGING_REPORTS));
        File[] found = folder.toFile().listFiles((parent, name) -> name.startsWith("report-") && name.endsWith(".md"));
        File newest = Stream.ofNullable(found)
                .flatMap(Arrays::stream)
                .max(Comparator.comparingLong(File::lastModified).thenComparing(File::getName))
                .orElseThrow(() -> new BuglineException(
                        "There is no %s/report-*.md here. Name a file, a folder, or - for standard input."
                                .formatted(DEBUGGING_REPORTS)));
        String name = Terminal.shorten(newest.toPath());
        long days = Duration.between(Instant.ofEpochMilli(newest.lastModified()), Instant.now())
                .toDays();
        if (days >= 1) {
            environment
                    .terminal()
                    .note("warning: %s is the newest report, and it is over %s old."
                            .formatted(name, Words.count(days, "day")));
        }
        return name;
    }

    Path draftsFolder() {
        return drafts;
    }

    void read(List<String> names, Consumer<Read> sink) {
        for (String name : names) {
            if (name.equals("-")) {
                intake.read(name, System.in, item -> sink.accept(checked(item, null)));
            } else if (Files.isDirectory(Path.of(name))) {
                readFolder(Path.of(name), sink);
            } else {
                readFile(name, sink);
            }
        }
    }

    private void readFolder(Path folder, Consumer<Read> sink) {
        AtomicBoolean any = new AtomicBoolean();
        walk(folder, read -> {
            any.set(true);
            sink.accept(read);
        });
        if (!any.get()) {
            sink.accept(unreadable(folder.toString(), "the folder holds no files"));
        }
    }

    /** Leaves out hidden entries, the drafts, and links, which could lead to any file of this machine. */
    private void walk(Path folder, Consumer<Read> sink) {
        List<Path> entries;
        try (Stream<Path> listing = Files.list(folder)) {
            entries = listing.filter(entry -> !entry.getFileName().toString().startsWith("."))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            sink.accept(unreadable(folder.toString(), cause(e)));
            return;
        }
        for (Path entry : entries) {
            if (Files.isRegularFile(entry, LinkOption.NOFOLLOW_LINKS)) {
                readFile(entry.toString(), sink);
            } else if (!Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                terminal.note("warning: " + entry + " is a link or a special file, and is read only when you name it.");
            } else if (!Workspace.real(entry).equals(drafts)) {
                walk(entry, sink);
            }
        }
    }

    private void readFile(String name, Consumer<Read> sink) {
        String fileId = Ids.of("f", Path.of(name).toAbsolutePath().normalize().toString());
        try (InputStream in = Files.newInputStream(Path.of(name))) {
            intake.read(
                    name, in, item -> sink.accept(checked(item, item.source().matches("(?s).*:\\d+") ? null : fileId)));
        } catch (IOException e) {
            sink.accept(unreadable(name, cause(e)));
        }
    }

    private Read checked(Item item, @Nullable String fileId) {
        if (item instanceof Item.Accepted accepted) {
            accepted.warnings().forEach(warning -> terminal.note("warning: " + item.source() + ": " + warning));
        }
        return new Read(Sender.checkRepository(item, repositories), fileId);
    }

    private static Read unreadable(String name, String reason) {
        return new Read(new Item.Refused(name, null, reason, ""), null);
    }

    private static String cause(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file";
        }
        return failure instanceof AccessDeniedException
                ? "permission denied"
                : "cannot be read: " + Failures.describe(failure);
    }
}
