package dev.bugline.analysis.source;

import com.google.common.base.Joiner;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.bugline.analysis.domain.CodeOwners;
import dev.bugline.analysis.domain.Commit;
import dev.bugline.analysis.domain.SourceFile;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Ids;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A folder with no commit to read. Links are never followed. */
final class FolderSource implements Source {
    /** What made the folder a plain one. */
    interface Condition {
        boolean holds() throws IOException;

        default void close() {}
    }

    private static final Set<String> NOT_SOURCE = Set.of(
            ".git",
            ".hg",
            ".svn",
            ".claude",
            ".venv",
            "venv",
            ".tox",
            "__pycache__",
            "node_modules",
            "target",
            ".gradle",
            ".next",
            ".idea");

    /** A listing is trusted for this many times as long as it took, so listing takes a bounded share of the time. */
    private static final int TRUST = 10;

    private final Path root;
    private final Condition plain;
    private List<SourceFile> listing = List.of();
    private @Nullable Revision listed;
    private long trustedUntil;

    FolderSource(Path root, Condition plain) {
        this.root = root;
        this.plain = plain;
    }

    @Override
    public synchronized Revision current() throws IOException {
        long start = System.nanoTime();
        if (listed == null || start - trustedUntil > 0) {
            listing = list();
            Hasher key = Hashing.sha256().newHasher();
            listing.forEach(file -> key.putUnencodedChars(file.blob()));
            listed = new Revision(key.hash().toString(), null);
            trustedUntil = start + TRUST * (System.nanoTime() - start);
        }
        return listed;
    }

    private List<SourceFile> list() throws IOException {
        List<SourceFile> files = new ArrayList<>();
        Files.walkFileTree(root, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                boolean skip = !folder.equals(root) && NOT_SOURCE.contains(String.valueOf(folder.getFileName()));
                return skip ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                String path = Joiner.on('/').join(root.relativize(file));
                if (attributes.isRegularFile() && path.length() <= LONGEST_PATH) {
                    files.add(new SourceFile(path, version(path, attributes)));
                }
                if (files.size() > MOST_FILES) {
                    throw new BuglineException("The folder has more than " + MOST_FILES + " files.");
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                if (file.equals(root)) {
                    throw failure;
                }
                return FileVisitResult.CONTINUE;
            }
        });
        files.sort(Comparator.comparing(SourceFile::path));
        return files;
    }

    private static String version(String path, BasicFileAttributes attributes) {
        return Ids.of("f", path, attributes.size() + " " + attributes.lastModifiedTime() + attributes.fileKey());
    }

    @Override
    public Optional<Revision> at(String commit) {
        return Optional.empty();
    }

    @Override
    public synchronized List<SourceFile> files(Revision revision) {
        return listing;
    }

    @Override
    public Optional<byte[]> read(SourceFile file) throws IOException {
        Path path = root.resolve(file.path());
        try {
            BasicFileAttributes now = Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            // The file, or a folder above it, may have changed or become a link since it was listed.
            if (now.size() > LARGEST_FILE_BYTES
                    || !version(file.path(), now).equals(file.blob())
                    || !path.toRealPath().equals(path)) {
                return Optional.empty();
            }
            try (InputStream content = Files.newInputStream(path, LinkOption.NOFOLLOW_LINKS)) {
                return Optional.of(content.readNBytes(LARGEST_FILE_BYTES));
            }
        } catch (FileSystemException e) {
            return Optional.empty();
        }
    }

    @Override
    public Optional<Commit> commit(String id) {
        return Optional.empty();
    }

    @Override
    public Optional<String> origin() {
        return Optional.empty();
    }

    @Override
    public String prefix() {
        return "";
    }

    @Override
    public Optional<byte[]> codeOwners(Revision revision, String subfolder) throws IOException {
        for (String place : CodeOwners.PLACES) {
            for (SourceFile file : files(revision)) {
                if (file.path().equals(place)) {
                    return read(file);
                }
            }
        }
        return Optional.empty();
    }

    @Override
    public boolean valid() throws IOException {
        return Files.isDirectory(root) && plain.holds();
    }

    @Override
    public void close() {
        plain.close();
    }
}
