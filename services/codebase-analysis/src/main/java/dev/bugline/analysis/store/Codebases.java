package dev.bugline.analysis.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.Throwables;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.RemovalNotification;
import com.google.common.util.concurrent.UncheckedExecutionException;
import dev.bugline.analysis.domain.CodeOwners;
import dev.bugline.analysis.domain.Codebase;
import dev.bugline.analysis.domain.Contents;
import dev.bugline.analysis.domain.Coverage;
import dev.bugline.analysis.domain.Permalinks;
import dev.bugline.analysis.domain.index.CodeIndex;
import dev.bugline.analysis.source.RepositoryAddress;
import dev.bugline.analysis.source.Revision;
import dev.bugline.analysis.source.Source;
import dev.bugline.analysis.source.Sources;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.scrub.Scrubber;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;

/** Gives any repository, indexed, at any commit, and keeps the latest in memory. Safe for many threads. */
public final class Codebases implements AutoCloseable {
    private static final int MOST_OPEN = 16;
    private static final int LONGEST_ID = 40;

    /** In terms: about 150 MB. An index always weighs a twentieth at least, and one always fits. */
    private static final int MEMORY = 6_000_000;

    private record Open(Source source, Indexer indexer, Contents contents) {}

    private record Version(Open repository, Revision revision) {}

    private final Sources sources;
    private final Scrubber scrubber;
    private final Path indexes;

    private final Cache<String, Open> open = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumSize(MOST_OPEN)
            .removalListener((RemovalNotification<String, Open> removed) -> {
                Open repository = Objects.requireNonNull(removed.getValue());
                repository.indexer().close();
                repository.source().close();
            })
            .build();

    private final Cache<Version, Codebase> versions = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumWeight(MEMORY)
            .weigher((Version version, Codebase codebase) -> Math.min(
                    MEMORY / 2, MEMORY / 20 + codebase.index().content().size()))
            .build();

    /** Clones and indexes are kept in the folder. */
    public Codebases(Map<String, RepositoryAddress> configured, Scrubber scrubber, Path folder) {
        this.sources = new Sources(configured, folder.resolve("clones"));
        this.scrubber = scrubber;
        this.indexes = folder.resolve("indexes");
    }

    /** A name for people that gives away no path. */
    public String name(String repository) {
        return sources.name(repository);
    }

    /**
     * Indexes the revision unless it is in memory.
     *
     * @param repository a configured name or a folder
     * @param commit null for the configured branch, or else HEAD
     * @throws BuglineException with words that are fit for a ticket
     */
    public Codebase at(String repository, @Nullable String commit) throws IOException {
        try {
            Open known = open.getIfPresent(repository);
            if (known != null && !known.source().valid()) {
                open.asMap().remove(repository, known);
            }
            Open opened = open.get(repository, () -> {
                Source source = sources.open(repository);
                return new Open(source, new Indexer(source, repository, indexes), new CachedContents(source));
            });
            Revision revision = commit == null
                    ? opened.source().current()
                    : opened.source()
                            .at(commit)
                            .orElseThrow(() -> new BuglineException(
                                    "The report names commit %s, which the repository does not have."
                                            .formatted(Ascii.truncate(commit, LONGEST_ID, ""))));
            return versions.get(new Version(opened, revision), () -> read(opened, revision));
        } catch (ExecutionException | UncheckedExecutionException e) {
            Throwable cause = Objects.requireNonNull(e.getCause());
            Throwables.throwIfUnchecked(cause);
            throw new IOException(cause);
        }
    }

    private Codebase read(Open repository, Revision revision) throws IOException {
        Source source = repository.source();
        String commit = revision.commit();
        CodeIndex index = repository.indexer().index(revision);
        return new Codebase(
                revision.key(),
                commit,
                source.prefix(),
                index,
                repository.contents(),
                new Coverage(index),
                owners(source, revision),
                commit == null
                        ? Permalinks.NONE
                        : Permalinks.of(source.origin().orElse(""), commit, source.prefix())
                                .unlessScrubbed(scrubber));
    }

    /** Hosts read only the root's file. A subfolder's own counts where the root has none. */
    private static CodeOwners owners(Source source, Revision revision) throws IOException {
        for (String folder : List.of("", source.prefix())) {
            Optional<byte[]> file = source.codeOwners(revision, folder);
            if (file.isPresent()) {
                return new CodeOwners(new String(file.get(), UTF_8), folder);
            }
        }
        return new CodeOwners("");
    }

    @Override
    public void close() {
        open.invalidateAll();
    }
}
