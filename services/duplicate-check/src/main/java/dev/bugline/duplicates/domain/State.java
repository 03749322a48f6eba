package dev.bugline.duplicates.domain;

import dev.bugline.duplicates.domain.similarity.Corpus;
import java.util.Optional;
import org.apache.avro.specific.SpecificRecord;

/** All that a decision may read: what one scope's earlier events left. */
public interface State {
    <T extends SpecificRecord> Optional<T> find(Slot<T> slot);

    Corpus corpus();
}
