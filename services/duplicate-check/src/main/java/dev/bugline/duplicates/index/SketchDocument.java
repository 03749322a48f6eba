package dev.bugline.duplicates.index;

import com.google.common.primitives.Ints;
import dev.bugline.duplicates.domain.similarity.Sketch;
import java.util.List;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.BytesTermAttribute;
import org.apache.lucene.analysis.tokenattributes.TermFrequencyAttribute;
import org.apache.lucene.document.BinaryDocValuesField;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.util.BytesRef;

/** A sketch as Lucene holds it: each hashed word with its weight as its frequency, and the whole as a value. */
final class SketchDocument {
    static final String TERMS = "terms";
    static final String WHOLE = "sketch";

    private static final FieldType WEIGHTED = new FieldType();

    static {
        WEIGHTED.setIndexOptions(IndexOptions.DOCS_AND_FREQS);
        WEIGHTED.setOmitNorms(true);
        WEIGHTED.freeze();
    }

    private SketchDocument() {}

    static List<Field> of(Sketch sketch) {
        return List.of(
                new Field(TERMS, new WeightedTerms(sketch), WEIGHTED),
                new BinaryDocValuesField(WHOLE, new BytesRef(sketch.encode())));
    }

    static BytesRef bytes(int term) {
        return new BytesRef(Ints.toByteArray(term));
    }

    private static final class WeightedTerms extends TokenStream {
        private final BytesTermAttribute term = addAttribute(BytesTermAttribute.class);
        private final TermFrequencyAttribute frequency = addAttribute(TermFrequencyAttribute.class);
        private final Sketch sketch;
        private int next;

        WeightedTerms(Sketch sketch) {
            this.sketch = sketch;
        }

        @Override
        public boolean incrementToken() {
            if (next == sketch.size()) {
                return false;
            }
            term.setBytesRef(bytes(sketch.term(next)));
            frequency.setTermFrequency(sketch.weight(next++));
            return true;
        }
    }
}
