package dev.bugline.cli.runtime;

import dev.bugline.schemas.Topic;
import java.util.stream.Stream;
import org.rocksdb.RocksDB;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteJDBCLoader;

/** Loads what the stages will need while the broker starts, which leaves a core idle. */
final class WarmUp {
    private WarmUp() {}

    static void start() {
        Thread thread = new Thread(WarmUp::load, "warm-up");
        thread.setDaemon(true);
        thread.start();
    }

    private static void load() {
        try {
            Stream.of(Topic.values()).forEach(Topic::schemas);
            SQLiteJDBCLoader.initialize();
            RocksDB.loadLibrary();
        } catch (Exception | LinkageError e) {
            LoggerFactory.getLogger(WarmUp.class).debug("The stage that needs it will report this", e);
        }
    }
}
