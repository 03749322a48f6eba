package dev.bugline.drafts;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bugline.drafts.domain.DraftNames;
import dev.bugline.drafts.domain.DraftSeal;
import dev.bugline.drafts.domain.DraftText;
import dev.bugline.events.Filing;
import dev.bugline.events.IssueRef;
import dev.bugline.platform.domain.CommonMark;
import dev.bugline.platform.domain.Failures;
import dev.bugline.platform.store.AtomicFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The drafts on disk. It never overwrites or deletes what a person wrote. Safe for many threads on different problems. */
final class DraftFolder {
    private final Path folder;
    private final Map<String, Path> byTag = new ConcurrentHashMap<>();

    DraftFolder(Path folder) {
        this.folder = folder;
        if (Files.isDirectory(folder)) {
            try (Stream<Path> files = Files.list(folder)) {
                files.forEach(
                        file -> DraftNames.tagIn(file.getFileName().toString()).ifPresent(tag -> byTag.put(tag, file)));
            } catch (IOException e) {
                throw failure(e);
            }
        }
    }

    boolean holds(String problemId) {
        return byTag.containsKey(DraftNames.tag(problemId));
    }

    Path write(Filing filing, String reason, Instant now) {
        Path file = byTag.computeIfAbsent(
                DraftNames.tag(filing.getProblemId()),
                tag -> folder.resolve(DraftNames.name(filing.getProblemId(), now, ZoneId.systemDefault())));
        String text = DraftSeal.seal(DraftText.of(filing, reason));
        try {
            String found = Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                    ? new String(Files.readAllBytes(file), UTF_8)
                    : "";
            if (found.isEmpty() || (!DraftSeal.edited(found) && !found.equals(text))) {
                Files.createDirectories(folder);
                AtomicFiles.write(file, text);
            } else if (DraftText.mayExist(filing) && !found.contains(DraftText.MAY_EXIST)) {
                append(file, DraftText.MAY_EXIST);
            }
            return file;
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Moves the draft, edits and all, to {@code filed/} under its ticket's key, or to {@code discarded/}. */
    void retire(Filing filing) {
        Path file = byTag.remove(DraftNames.tag(filing.getProblemId()));
        if (file == null || !Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        try {
            if (filing.getDiscarded() || filing.getFiled() == null) {
                move(file, "discarded", "");
            } else {
                IssueRef issue = filing.getFiled().getIssue();
                Path moved = move(file, "filed", issue.getKey().replaceAll("[^\\w-]", "_") + "-");
                append(
                        moved,
                        "---\n\n**Filed as " + CommonMark.escape(issue.getKey()) + ":** <" + issue.getUrl() + ">");
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private Path move(Path file, String subfolder, String prefix) throws IOException {
        Path parent = folder.resolve(subfolder);
        if (Files.isSymbolicLink(parent)) {
            throw new IOException(parent + " is a link, and drafts are not moved through links");
        }
        Files.createDirectories(parent);
        String name = prefix + file.getFileName();
        Path target = parent.resolve(name);
        for (int copy = 2; Files.exists(target, LinkOption.NOFOLLOW_LINKS); copy++) {
            target = parent.resolve(name.replace(".md", "-" + copy + ".md"));
        }
        return Files.move(file, target);
    }

    private static void append(Path file, String block) throws IOException {
        Files.writeString(file, "\n" + block + "\n", StandardOpenOption.APPEND);
    }

    private UncheckedIOException failure(IOException cause) {
        return new UncheckedIOException(
                "Drafts cannot be kept in %s: %s".formatted(folder, Failures.describe(cause)), cause);
    }
}
