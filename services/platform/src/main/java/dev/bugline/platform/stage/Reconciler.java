package dev.bugline.platform.stage;

import dev.bugline.events.Filing;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Makes the world outside match the filings. It is called on one thread, and only when the view holds everything that
 * an earlier owner of these partitions committed and everything that it committed itself. It reports its own condition
 * through the context's pulse.
 */
public interface Reconciler extends AutoCloseable {
    /**
     * One round, which must not wait on anything slow.
     *
     * @return whether work is under way, so that the next round should come within milliseconds and not a tenth of a second
     */
    boolean reconcile(View view);

    @Override
    void close();

    /** The filings of this worker's partitions. Good only during the round. */
    interface View {
        /** Those that pass the stage's test, oldest first. */
        Collection<Filing> unfinished();

        Optional<Filing> find(String problemId);

        /** The problems whose ticket was filed before that time and is not left behind. It reads every filing. */
        List<String> filedBefore(Instant time);

        /** The problems that had events since the last round, finished ones too. */
        Set<String> changed();

        /** True for one worker of the stage, which does what only one should. */
        boolean leads();

        /**
         * Writes the events as one transaction, and returns once they are durable. Throws when the partitions have gone
         * to another worker. The view shows the events from the next round on.
         */
        void commit(List<Outgoing> events);
    }
}
