package dev.bugline.duplicates.index;

import dev.bugline.duplicates.domain.similarity.Sketch;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.LogDocMergePolicy;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.store.AlreadyClosedException;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IOUtils;

/**
 * The older entries, in Lucene. Nothing is deleted and only neighbouring segments merge, so a document's number is
 * always its entry's.
 */
final class Segments implements Closeable {
    private static final String SEAL = "seal";

    /** Each word of a query is looked up in every segment, so fewer segments are worth more merging. */
    private static final int MERGE_FACTOR = 3;

    private final Directory directory;
    private final IndexWriter writer;
    private DirectoryReader reader;
    private List<Segment> segments;

    private Segments(Directory directory, IndexWriter writer) throws IOException {
        this.directory = directory;
        this.writer = writer;
        this.reader = DirectoryReader.open(writer);
        this.segments = segmentsOf(reader);
    }

    static Segments open(Path folder) throws IOException {
        LogDocMergePolicy neighbours = new LogDocMergePolicy();
        neighbours.setMergeFactor(MERGE_FACTOR);
        IndexWriterConfig config = new IndexWriterConfig(null)
                .setMergePolicy(neighbours)
                .setMaxFullFlushMergeWaitMillis(0)
                .setCommitOnClose(false);
        Directory directory = FSDirectory.open(folder);
        IndexWriter writer = null;
        try {
            writer = new IndexWriter(directory, config);
            return new Segments(directory, writer);
        } catch (IOException | RuntimeException e) {
            IOUtils.closeWhileHandlingException(writer, directory);
            throw e;
        }
    }

    int size() {
        return reader.maxDoc();
    }

    /** What was given with the last entries that were appended. */
    String seal() {
        for (Map.Entry<String, String> datum : writer.getLiveCommitData()) {
            if (datum.getKey().equals(SEAL)) {
                return datum.getValue();
            }
        }
        return "";
    }

    /**
     * Commits only what was there before. Kafka has had time to commit that too, so a crash seldom leaves the index
     * ahead of the store, which would cost a rebuild.
     */
    void append(List<Sketch> sketches, String seal) throws IOException {
        try {
            writer.commit();
            for (Sketch sketch : sketches) {
                writer.addDocument(SketchDocument.of(sketch));
            }
            writer.setLiveCommitData(Map.of(SEAL, seal).entrySet());
            DirectoryReader before = reader;
            reader = DirectoryReader.open(writer);
            segments = segmentsOf(reader);
            before.close();
        } catch (AlreadyClosedException e) {
            throw new IOException("Lucene gave up after a failed write", e);
        }
    }

    void accumulate(int term, int factor, int[] sums) throws IOException {
        BytesRef bytes = SketchDocument.bytes(term);
        for (Segment segment : segments) {
            segment.accumulate(bytes, factor, sums);
        }
    }

    Sketch sketch(int entry) throws IOException {
        return segments.get(ReaderUtil.subIndex(entry, reader.leaves())).sketch(entry);
    }

    void forEach(Consumer<Sketch> action) throws IOException {
        for (Segment segment : segments) {
            segment.forEach(action);
        }
    }

    @Override
    public void close() throws IOException {
        try (directory;
                writer) {
            reader.close();
            if (writer.isOpen()) {
                writer.commit();
            }
        }
    }

    private static List<Segment> segmentsOf(DirectoryReader reader) throws IOException {
        List<Segment> segments = new ArrayList<>();
        for (LeafReaderContext leaf : reader.leaves()) {
            segments.add(new Segment(leaf));
        }
        return segments;
    }
}
