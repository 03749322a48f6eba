package dev.bugline.duplicates;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bugline.duplicates.domain.Decision;
import dev.bugline.duplicates.domain.Policy;
import dev.bugline.duplicates.domain.Triage;
import dev.bugline.platform.domain.Stamper;
import dev.bugline.platform.domain.Step;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.avro.specific.SpecificRecord;

/** The shell around the rules: it finds the event's scope, asks for a decision, and only then writes. */
final class TriageStep implements Step {
    private static final String SCOPES = "scopes";

    private final Store store;
    private final Shelf shelf;
    private final Path indexes;
    private final int tailEntries;
    private Policy policy;
    private final Map<String, ScopeState> scopes = new TreeMap<>();

    /** Opens every known scope now, since rebuilding an index during a transaction would outlast that transaction. */
    TriageStep(Store store, Path indexes, int tailEntries, Policy policy) {
        this.store = store;
        this.shelf = new Shelf(store);
        this.indexes = indexes;
        this.tailEntries = tailEntries;
        this.policy = policy;
        byte[] known = store.get(SCOPES);
        try {
            if (known != null) {
                new String(known, UTF_8).lines().forEach(this::open);
            }
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    @Override
    public List<SpecificRecord> apply(SpecificRecord event, Stamper stamper) {
        String scope = Triage.scopeOf(event);
        ScopeState state = scopes.get(scope);
        if (state == null) {
            state = open(scope);
            store.put(SCOPES, String.join("\n", scopes.keySet()).getBytes(UTF_8));
        }
        Decision decision = Triage.decide(event, state, policy, stamper);
        state.apply(decision);
        return decision.events();
    }

    /** For a replay, which meets decisions made under one set of settings after another. */
    void follow(Policy newPolicy) {
        policy = newPolicy;
    }

    private ScopeState open(String scope) {
        return scopes.computeIfAbsent(scope, unused -> new ScopeState(scope, shelf, indexes, tailEntries));
    }

    @Override
    public void close() {
        scopes.values().forEach(ScopeState::close);
    }
}
