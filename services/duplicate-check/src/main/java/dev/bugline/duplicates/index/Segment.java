package dev.bugline.duplicates.index;

import static org.apache.lucene.search.DocIdSetIterator.NO_MORE_DOCS;

import dev.bugline.duplicates.domain.similarity.Sketch;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/** Reads one Lucene segment, keeping its cursors from one query to the next. */
final class Segment {
    private final LeafReaderContext leaf;
    private final TermsEnum terms;
    private @Nullable PostingsEnum postings;

    Segment(LeafReaderContext leaf) throws IOException {
        this.leaf = leaf;
        this.terms = Terms.getTerms(leaf.reader(), SketchDocument.TERMS).iterator();
    }

    void accumulate(BytesRef term, int factor, int[] sums) throws IOException {
        if (terms.seekExact(term)) {
            PostingsEnum found = terms.postings(postings, PostingsEnum.FREQS);
            postings = found;
            for (int document = found.nextDoc(); document != NO_MORE_DOCS; document = found.nextDoc()) {
                sums[leaf.docBase + document] += factor * found.freq();
            }
        }
    }

    Sketch sketch(int entry) throws IOException {
        BinaryDocValues values = DocValues.getBinary(leaf.reader(), SketchDocument.WHOLE);
        values.advanceExact(entry - leaf.docBase);
        return decode(values.binaryValue());
    }

    void forEach(Consumer<Sketch> action) throws IOException {
        BinaryDocValues values = DocValues.getBinary(leaf.reader(), SketchDocument.WHOLE);
        while (values.nextDoc() != NO_MORE_DOCS) {
            action.accept(decode(values.binaryValue()));
        }
    }

    private static Sketch decode(BytesRef value) {
        return Sketch.decode(ByteBuffer.wrap(value.bytes, value.offset, value.length));
    }
}
