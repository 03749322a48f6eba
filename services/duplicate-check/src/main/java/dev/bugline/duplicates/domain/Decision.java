package dev.bugline.duplicates.domain;

import dev.bugline.duplicates.domain.similarity.Sketch;
import dev.bugline.events.IndexEntry;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.avro.specific.SpecificRecord;

/** What one event leads to: events to send, changes to the state (empty to erase), and perhaps one text to index. */
public record Decision(
        List<SpecificRecord> events, Map<Slot<?>, Optional<SpecificRecord>> changes, Optional<Indexed> indexed) {

    /** The entry is among the changes too. */
    public record Indexed(IndexEntry entry, Sketch sketch) {}
}
