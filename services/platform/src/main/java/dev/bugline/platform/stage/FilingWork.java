package dev.bugline.platform.stage;

import dev.bugline.events.Filing;
import dev.bugline.platform.domain.Step;
import dev.bugline.platform.kafka.Records;
import dev.bugline.platform.store.Database;
import dev.bugline.platform.store.FilingTable;
import dev.bugline.platform.store.OffsetTable;
import dev.bugline.schemas.Topic;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/**
 * Folds the tickets topic into a local table, and calls a reconciler whenever that table is up to date. The table holds
 * its own offsets, so the group's are only a fence and a measure of lag, and losing them changes nothing.
 */
final class FilingWork implements WorkerLoop.Work, Reconciler.View {
    private static final Duration BUSY = Duration.ofMillis(10);
    private static final Duration IDLE = Duration.ofMillis(100);
    private static final Duration SAVE_INTERVAL = Duration.ofSeconds(2);
    private static final int MOST_UNSAVED = 10_000;

    private final StageContext context;
    private final Session session;
    private final Predicate<Filing> isUnfinished;
    private final Supplier<Reconciler> reconcilers;
    private final Database database;
    private final FilingTable filings;
    private final OffsetTable offsets;

    private final Map<String, Filing> unfinished = new LinkedHashMap<>();
    private final Set<String> changed = new HashSet<>();
    private final Map<TopicPartition, Long> positions = new HashMap<>();
    private final Map<TopicPartition, Long> committed = new HashMap<>();
    /** The reconciler waits until the fold has come this far. */
    private final Map<TopicPartition, Long> barrier = new HashMap<>();

    private final List<ProducerRecord<String, byte[]>> deadLetters = new ArrayList<>();
    private @Nullable Reconciler reconciler;
    private Instant savedAt = Instant.now();

    FilingWork(
            StageContext context, Session session, Predicate<Filing> isUnfinished, Supplier<Reconciler> reconcilers) {
        this.context = context;
        this.session = session;
        this.isUnfinished = isUnfinished;
        this.reconcilers = reconcilers;
        this.database = Database.open(context.folder().resolve("filings-" + FilingTable.VERSION + ".db"));
        this.filings = new FilingTable(database, isUnfinished);
        this.offsets = new OffsetTable(database);
    }

    @Override
    public void assigned(Collection<TopicPartition> partitions) {
        revoked();
        if (partitions.isEmpty()) {
            context.pulse().ready();
            return;
        }
        // This waits for the last owner's open transaction, which carries offsets; its next one is refused.
        session.consumer()
                .committed(Set.copyOf(partitions))
                .forEach((partition, offset) -> committed.put(partition, offset == null ? 0 : offset.offset()));
        barrier.putAll(context.cluster().ends(partitions));
        for (TopicPartition partition : partitions) {
            long next = offsets.next(partition);
            positions.put(partition, next);
            session.consumer().seek(partition, next);
            filings.unfinished(partition.partition()).forEach(filing -> unfinished.put(filing.getProblemId(), filing));
        }
    }

    @Override
    public void revoked() {
        if (reconciler != null) {
            reconciler.close();
            reconciler = null;
        }
        if (!positions.isEmpty()) {
            save();
        }
        Stream.of(unfinished, positions, committed, barrier).forEach(Map::clear);
        deadLetters.clear();
    }

    @Override
    public Duration advance(ConsumerRecords<String, byte[]> records) {
        records.forEach(this::fold);
        // Transaction markers move the position too.
        positions.replaceAll((partition, next) -> session.consumer().position(partition));
        boolean due = savedAt.plus(SAVE_INTERVAL).isBefore(Instant.now());
        if (due || filings.unsaved() >= MOST_UNSAVED) {
            save();
        }
        barrier.entrySet().removeIf(end -> positions.getOrDefault(end.getKey(), 0L) >= end.getValue());
        if (positions.isEmpty() || !barrier.isEmpty()) {
            return IDLE;
        }
        if (reconciler == null) {
            reconciler = reconcilers.get();
        }
        boolean busy = reconciler.reconcile(this);
        changed.clear();
        if (!deadLetters.isEmpty() || (due && !committed.equals(positions))) {
            commit(List.of());
        }
        return busy ? BUSY : IDLE;
    }

    private void fold(ConsumerRecord<String, byte[]> record) {
        TopicPartition partition = new TopicPartition(record.topic(), record.partition());
        Step step = (event, stamper) -> {
            Filing filing = filings.apply(record.partition(), event);
            changed.add(filing.getProblemId());
            if (isUnfinished.test(filing)) {
                unfinished.put(filing.getProblemId(), filing);
            } else {
                unfinished.remove(filing.getProblemId());
            }
            return List.of();
        };
        List<ProducerRecord<String, byte[]>> letters =
                DeadLetters.guard(context, Topic.TICKETS, Topic.TICKETS, step, Records.place(record), record.value());
        // A table that is rebuilt meets bad records that were reported long ago.
        if (record.offset() >= committed.getOrDefault(partition, 0L)) {
            deadLetters.addAll(letters);
        }
        positions.put(partition, record.offset() + 1);
    }

    private void save() {
        database.transaction(() -> {
            filings.save();
            offsets.save(positions);
        });
        savedAt = Instant.now();
    }

    @Override
    public Collection<Filing> unfinished() {
        return Collections.unmodifiableCollection(unfinished.values());
    }

    @Override
    public Optional<Filing> find(String problemId) {
        return filings.find(problemId);
    }

    @Override
    public Set<String> changed() {
        return Collections.unmodifiableSet(changed);
    }

    @Override
    public List<String> filedBefore(Instant time) {
        save();
        return positions.keySet().stream()
                .flatMap(partition -> filings.filedBefore(partition.partition(), time).stream())
                .toList();
    }

    @Override
    public boolean leads() {
        return positions.keySet().stream().anyMatch(partition -> partition.partition() == 0);
    }

    @Override
    public void commit(List<Outgoing> events) {
        List<ProducerRecord<String, byte[]>> records = new ArrayList<>(deadLetters);
        events.forEach(outgoing -> records.add(context.cluster().record(outgoing.topic(), outgoing.event())));
        for (RecordMetadata written : session.commit(records, positions)) {
            TopicPartition partition = new TopicPartition(written.topic(), written.partition());
            if (positions.containsKey(partition)) {
                barrier.merge(partition, written.offset() + 1, Math::max);
            }
        }
        deadLetters.clear();
        committed.putAll(positions);
    }

    @Override
    public void close() {
        try {
            revoked();
        } finally {
            positions.clear();
            database.close();
        }
    }
}
