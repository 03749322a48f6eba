package dev.bugline.platform.store;

import java.util.Map;
import org.apache.kafka.common.TopicPartition;

/** How far a local store has read. Saved in the transaction that saves what was read, so no event is applied twice. */
public final class OffsetTable {
    private final Database database;

    public OffsetTable(Database database) {
        this.database = database;
        database.execute(
                "CREATE TABLE IF NOT EXISTS offsets (topic TEXT, part INTEGER, next INTEGER, PRIMARY KEY (topic, part))");
    }

    public long next(TopicPartition partition) {
        return database.first(
                        "SELECT next FROM offsets WHERE topic = ? AND part = ?",
                        row -> row.getLong(1),
                        partition.topic(),
                        partition.partition())
                .orElse(0L);
    }

    public void save(Map<TopicPartition, Long> positions) {
        positions.forEach((partition, next) -> database.execute(
                "INSERT OR REPLACE INTO offsets VALUES (?, ?, ?)", partition.topic(), partition.partition(), next));
    }
}
