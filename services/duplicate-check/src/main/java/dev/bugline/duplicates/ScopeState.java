package dev.bugline.duplicates;

import dev.bugline.duplicates.domain.Decision;
import dev.bugline.duplicates.domain.Slot;
import dev.bugline.duplicates.domain.State;
import dev.bugline.duplicates.domain.similarity.Corpus;
import dev.bugline.duplicates.index.SimilarityIndex;
import dev.bugline.platform.domain.Ids;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.avro.specific.SpecificRecord;

/** One scope's part of the store, and the index that is derived from it. */
final class ScopeState implements State, AutoCloseable {
    private final Shelf shelf;
    private final String prefix;
    private final SimilarityIndex index;

    ScopeState(String scope, Shelf shelf, Path indexes, int tailEntries) {
        this.shelf = shelf;
        this.prefix = scope + "\n";
        this.index = SimilarityIndex.open(
                indexes.resolve(Ids.of("scope", scope)), tailEntries, number -> find(Slot.entry(number)));
    }

    @Override
    public <T extends SpecificRecord> Optional<T> find(Slot<T> slot) {
        return shelf.find(prefix + slot.key(), slot.type());
    }

    @Override
    public Corpus corpus() {
        return index;
    }

    void apply(Decision decision) {
        decision.changes().forEach((slot, value) -> shelf.put(prefix + slot.key(), value));
        decision.indexed().ifPresent(indexed -> index.add(indexed.entry(), indexed.sketch()));
    }

    @Override
    public void close() {
        index.close();
    }
}
