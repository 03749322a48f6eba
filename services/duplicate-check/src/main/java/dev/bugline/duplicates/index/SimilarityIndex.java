package dev.bugline.duplicates.index;

import static java.util.Objects.requireNonNull;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.bugline.duplicates.domain.similarity.Corpus;
import dev.bugline.duplicates.domain.similarity.Sketch;
import dev.bugline.duplicates.domain.similarity.Sketches;
import dev.bugline.duplicates.domain.similarity.Text;
import dev.bugline.duplicates.domain.similarity.Vocabulary;
import dev.bugline.events.IndexEntry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One project's corpus: Lucene segments on disk and a tail in memory. It is only ever a copy of the entries in the
 * store, and a small project never loads Lucene at all. For one thread.
 */
public final class SimilarityIndex implements Corpus, AutoCloseable {
    public static final int TAIL_ENTRIES = 2_000;

    private static final Logger LOG = LoggerFactory.getLogger(SimilarityIndex.class);

    private final Path folder;
    private final int tailEntries;
    private Vocabulary vocabulary = new Vocabulary();
    private long[] epochSeconds = new long[1_024];
    private int size;
    private Tail tail = new Tail(0);
    private @Nullable Segments segments;

    private SimilarityIndex(Path folder, int tailEntries) {
        this.folder = folder;
        this.tailEntries = tailEntries;
    }

    /** Keeps what the folder holds if the store agrees with it, and adds the stored entries that it lacks. */
    public static SimilarityIndex open(Path folder, int tailEntries, IntFunction<Optional<IndexEntry>> stored) {
        SimilarityIndex index = new SimilarityIndex(folder, tailEntries);
        try {
            if (Files.exists(folder) && !index.load(stored)) {
                index.discard();
            }
            for (Optional<IndexEntry> next = stored.apply(index.size);
                    next.isPresent();
                    next = stored.apply(index.size)) {
                index.add(next.get(), Sketches.of(Text.of(next.get()), index.vocabulary));
            }
            return index;
        } catch (RuntimeException e) {
            index.close();
            throw e;
        }
    }

    /** Takes the sketch of the entry's text under the present vocabulary. */
    public void add(IndexEntry entry, Sketch words) {
        Sketch sketch = words.standingFor(entry.getProblemId(), entry.getCrowding());
        count(sketch);
        tail.add(sketch);
        if (tail.sketches().size() >= tailEntries) {
            try {
                if (segments == null) {
                    segments = Segments.open(folder);
                }
                segments.append(tail.sketches(), seal(entry));
            } catch (IOException e) {
                throw failure(e);
            }
            tail = new Tail(size);
        }
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Vocabulary vocabulary() {
        return vocabulary;
    }

    @Override
    public int[] products(Sketch query, List<Integer> indexes) {
        int[] sums = new int[size];
        try {
            for (int index : indexes) {
                tail.accumulate(query.term(index), query.weight(index), sums);
                if (segments != null) {
                    segments.accumulate(query.term(index), query.weight(index), sums);
                }
            }
            return sums;
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public long epochSecond(int entry) {
        return epochSeconds[entry];
    }

    @Override
    public Sketch sketch(int entry) {
        try {
            return entry >= tail.first()
                    ? tail.sketches().get(entry - tail.first())
                    : requireNonNull(segments).sketch(entry);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public void close() {
        try {
            if (segments != null) {
                segments.close();
            }
        } catch (IOException e) {
            LOG.warn("The index in {} was not saved, and will catch up at the next start", folder, e);
        }
        segments = null;
    }

    /** If the last entry on disk is the one that the store has, its transaction committed, and so did all before it. */
    private boolean load(IntFunction<Optional<IndexEntry>> stored) {
        try {
            Segments found = Segments.open(folder);
            segments = found;
            if (stored.apply(found.size() - 1)
                    .filter(last -> seal(last).equals(found.seal()))
                    .isEmpty()) {
                return false;
            }
            found.forEach(this::count);
            tail = new Tail(size);
            return true;
        } catch (IOException | IllegalArgumentException e) {
            LOG.warn("The index in {} cannot be read, so it is rebuilt", folder, e);
            return false;
        }
    }

    private void discard() {
        close();
        vocabulary = new Vocabulary();
        size = 0;
        try {
            MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private void count(Sketch sketch) {
        if (size == epochSeconds.length) {
            epochSeconds = Arrays.copyOf(epochSeconds, 2 * size);
        }
        epochSeconds[size++] = sketch.epochSecond();
        vocabulary.add(sketch);
    }

    private static String seal(IndexEntry last) {
        return Sketches.VERSION + "/" + last.getStamp();
    }

    private UncheckedIOException failure(IOException cause) {
        return new UncheckedIOException("The similarity index in " + folder + " failed", cause);
    }
}
