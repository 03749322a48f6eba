package dev.bugline.platform.stage;

import dev.bugline.events.Filing;
import dev.bugline.platform.domain.Failures;
import dev.bugline.platform.domain.Step;
import dev.bugline.platform.kafka.Loop;
import dev.bugline.schemas.Topic;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.AuthorizationException;

/**
 * The transactional loop of the stages that do slow or external work. That work happens outside any transaction; its
 * results and the input's offsets are then committed as one. After a failure the loop starts over from the last commit.
 */
public final class WorkerLoop {
    /** What a stage does between polls. Every call is made on the loop's thread. */
    interface Work extends AutoCloseable {
        /** The whole assignment. Whatever was in hand before it has been dropped. */
        void assigned(Collection<TopicPartition> partitions);

        void revoked();

        /** Takes in the records, commits what is ready, and returns how long the next poll may wait. */
        Duration advance(ConsumerRecords<String, byte[]> records);

        @Override
        void close();
    }

    private WorkerLoop() {}

    /** Runs the step on that many threads and emits in input order. The step is closed with the worker. */
    public static Worker transform(StageContext context, TransformingStage stage, int concurrency, Step step) {
        Worker loop =
                start(context, stage.input(), session -> new OrderedWork(context, session, stage, concurrency, step));
        return () -> {
            loop.close();
            step.close();
        };
    }

    /**
     * Folds the tickets topic and lets a reconciler act on it. A new reconciler is made after every rebalance and failure.
     *
     * @param unfinished which filings the reconciler is shown; it must depend on the filing alone
     */
    public static Worker reconcile(
            StageContext context, Predicate<Filing> unfinished, Supplier<Reconciler> reconcilers) {
        return start(context, Topic.TICKETS, session -> new FilingWork(context, session, unfinished, reconcilers));
    }

    private static Worker start(StageContext context, Topic input, Function<Session, Work> works) {
        Loop loop = Loop.start(context.worker(), running -> run(context, input, works, running), failure -> {
            // A lost race with a rebalance or a timeout mends itself, and must not look like an outage.
            if (!(failure instanceof KafkaException) || failure instanceof AuthorizationException) {
                context.pulse().blocked(Failures.describe(failure));
            }
        });
        return loop::close;
    }

    private static void run(StageContext context, Topic input, Function<Session, Work> works, BooleanSupplier running) {
        try (Session session = new Session(context);
                Work work = works.apply(session)) {
            session.begin();
            KafkaConsumer<String, byte[]> consumer = session.consumer();
            consumer.subscribe(List.of(context.cluster().name(input)), new ConsumerRebalanceListener() {
                @Override
                public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
                    work.revoked();
                }

                @Override
                public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
                    work.assigned(consumer.assignment());
                }
            });
            Duration wait = Duration.ZERO;
            while (running.getAsBoolean()) {
                wait = work.advance(consumer.poll(wait));
            }
        }
    }
}
