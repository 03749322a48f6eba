package dev.bugline.analysis.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.primitives.Bytes;
import dev.bugline.analysis.domain.Contents;
import dev.bugline.analysis.domain.SourceFile;
import dev.bugline.analysis.source.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;

/** Reads and compares a source's blobs, and remembers the answers for all of its commits. Safe for many threads. */
public final class CachedContents implements Contents {
    private static final int TEXT_BYTES = 24 << 20;
    private static final int BYTES_PER_LINE = 48;
    private static final int EDITS = 200_000;

    private record Versions(String formerBlob, SourceFile file) {}

    private final Source source;

    /** Following a line back compares each version twice in a row. */
    private final LoadingCache<SourceFile, Optional<byte[]>> recent =
            CacheBuilder.newBuilder().concurrencyLevel(1).maximumSize(8).build(CacheLoader.from(this::read));

    private final LoadingCache<SourceFile, Optional<List<String>>> lines = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumWeight(TEXT_BYTES)
            .weigher((SourceFile file, Optional<List<String>> text) -> text.orElse(List.of("")).stream()
                    .mapToInt(line -> BYTES_PER_LINE + line.length())
                    .sum())
            .build(CacheLoader.from(file -> recent.getUnchecked(file).map(CachedContents::split)));

    private final LoadingCache<Versions, Optional<List<Edit>>> edits = CacheBuilder.newBuilder()
            .maximumWeight(EDITS)
            .weigher((Versions versions, Optional<List<Edit>> found) ->
                    5 + found.map(List::size).orElse(0))
            .build(CacheLoader.from(this::compare));

    public CachedContents(Source source) {
        this.source = source;
    }

    @Override
    public Optional<List<String>> lines(SourceFile file) {
        return lines.getUnchecked(file);
    }

    @Override
    public Optional<List<Edit>> edits(String formerBlob, SourceFile file) {
        return edits.getUnchecked(new Versions(formerBlob, file));
    }

    private Optional<byte[]> read(SourceFile file) {
        try {
            return source.read(file).filter(bytes -> !Bytes.contains(bytes, (byte) 0));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** As git counts lines: only a line feed ends one. */
    private static List<String> split(byte[] bytes) {
        List<String> parts =
                Splitter.on('\n').splitToList(CharMatcher.anyOf("\r\uFEFF").removeFrom(new String(bytes, UTF_8)));
        boolean ended = bytes.length == 0 || bytes[bytes.length - 1] == '\n';
        return parts.subList(0, parts.size() - (ended ? 1 : 0));
    }

    private Optional<List<Edit>> compare(Versions versions) {
        Optional<byte[]> after = recent.getUnchecked(versions.file());
        Optional<byte[]> before =
                recent.getUnchecked(new SourceFile(versions.file().path(), versions.formerBlob()));
        if (before.isEmpty() || after.isEmpty()) {
            return Optional.empty();
        }
        HistogramDiff diff = new HistogramDiff();
        // The fallback is quadratic on files of many equal lines.
        diff.setFallbackAlgorithm(null);
        return Optional.of(
                diff.diff(RawTextComparator.DEFAULT, new RawText(before.get()), new RawText(after.get())).stream()
                        .map(edit -> new Edit(edit.getEndA(), edit.getBeginB(), edit.getEndB()))
                        .toList());
    }
}
