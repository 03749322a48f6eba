package dev.bugline.duplicates.domain;

import dev.bugline.duplicates.domain.similarity.Corpus;
import dev.bugline.duplicates.domain.similarity.Search;
import dev.bugline.duplicates.domain.similarity.Text;
import dev.bugline.events.Envelope;
import dev.bugline.events.IndexEntry;
import dev.bugline.events.KnownProblem;
import dev.bugline.platform.domain.Stamper;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.avro.specific.SpecificRecord;

/** A decision being made. It reads its own changes, and the state sees none of them unless it is finished. */
final class Ledger {
    private final String scope;
    private final State state;
    private final Stamper stamper;
    private final List<SpecificRecord> events = new ArrayList<>();
    private final Map<Slot<?>, Optional<SpecificRecord>> changes = new LinkedHashMap<>();
    private Optional<Decision.Indexed> indexed = Optional.empty();

    Ledger(String scope, State state, Stamper stamper) {
        this.scope = scope;
        this.state = state;
        this.stamper = stamper;
    }

    String scope() {
        return scope;
    }

    <T extends SpecificRecord> Optional<T> find(Slot<T> slot) {
        Optional<SpecificRecord> changed = changes.get(slot);
        return changed == null ? state.find(slot) : changed.map(slot.type()::cast);
    }

    <T extends SpecificRecord> T get(Slot<T> slot) {
        return find(slot).orElseThrow(() -> new IllegalStateException("The state has no " + slot.key()));
    }

    <T extends SpecificRecord> void put(Slot<T> slot, T value) {
        changes.put(slot, Optional.of(value));
    }

    void erase(Slot<?> slot) {
        changes.put(slot, Optional.empty());
    }

    KnownProblem problem(String problemId) {
        return get(Slot.problem(problemId));
    }

    KnownProblem save(KnownProblem.Builder problem) {
        KnownProblem saved = problem.build();
        put(Slot.problem(saved.getId()), saved);
        return saved;
    }

    Corpus corpus() {
        return state.corpus();
    }

    Search search(Text text) {
        return Search.of(text, corpus());
    }

    /** The number of the next entry. It grows with each new problem, so it also tells their age. */
    int nextEntry() {
        return corpus().size();
    }

    /** Makes the text stand for the problem in later searches, and returns its number. Once for each decision. */
    int index(String problemId, Search search) {
        IndexEntry entry = search.asEntry(problemId, stamp().getId());
        put(Slot.entry(nextEntry()), entry);
        indexed = Optional.of(new Decision.Indexed(entry, search.sketch()));
        return nextEntry();
    }

    Envelope stamp() {
        return stamper.next();
    }

    void emit(SpecificRecord event) {
        events.add(event);
    }

    Decision finish() {
        return new Decision(events, changes, indexed);
    }
}
