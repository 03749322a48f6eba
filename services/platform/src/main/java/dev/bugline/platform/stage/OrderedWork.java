package dev.bugline.platform.stage;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.bugline.platform.domain.Step;
import dev.bugline.platform.domain.Words;
import dev.bugline.platform.kafka.Records;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;

/** Runs a step on many records at once, and commits the results in the order of their inputs. */
final class OrderedWork implements WorkerLoop.Work {
    /** Fetching pauses with this many records in hand. */
    private static final int BACKLOG = 1_000;

    /** How long results are gathered into one transaction while more are on their way. */
    private static final Duration GATHERING = Duration.ofMillis(100);

    private static final Duration IDLE = Duration.ofMillis(100);

    /** Whoever sets {@code claimed} first, a thread or the loop, decides whether the step runs. */
    private record Pending(
            TopicPartition partition,
            long offset,
            AtomicBoolean claimed,
            Future<List<ProducerRecord<String, byte[]>>> result) {}

    private final StageContext context;
    private final Session session;
    private final TransformingStage stage;
    private final Step step;
    private final ExecutorService threads;
    private final Deque<Pending> pending = new ArrayDeque<>();

    OrderedWork(StageContext context, Session session, TransformingStage stage, int concurrency, Step step) {
        this.context = context;
        this.session = session;
        this.stage = stage;
        this.step = step;
        this.threads = Executors.newFixedThreadPool(
                concurrency,
                new ThreadFactoryBuilder()
                        .setNameFormat(context.worker() + "-%d")
                        .setDaemon(true)
                        .build());
    }

    @Override
    public void assigned(Collection<TopicPartition> partitions) {
        context.pulse().ready();
    }

    @Override
    public void revoked() {
        // Never by interruption, which closes the file channels that a step shares between its threads.
        pending.forEach(dropped -> dropped.result().cancel(false));
        pending.clear();
        context.pulse().holds(null);
    }

    @Override
    public Duration advance(ConsumerRecords<String, byte[]> records) {
        for (ConsumerRecord<String, byte[]> record : records) {
            AtomicBoolean claimed = new AtomicBoolean();
            pending.add(new Pending(
                    new TopicPartition(record.topic(), record.partition()),
                    record.offset(),
                    claimed,
                    threads.submit(() -> claimed.getAndSet(true)
                            ? List.of()
                            : DeadLetters.guard(
                                    context,
                                    stage.input(),
                                    stage.output(),
                                    step,
                                    Records.place(record),
                                    record.value()))));
        }
        if (context.pulse().paused()) {
            giveBackUnstarted();
        }
        commitFinished();
        KafkaConsumer<String, byte[]> consumer = session.consumer();
        context.pulse().holds(pending.isEmpty() ? null : Words.count(pending.size(), "record"));
        if (pending.size() >= BACKLOG || context.pulse().paused()) {
            consumer.pause(consumer.assignment());
        } else {
            consumer.resume(consumer.paused());
        }
        return pending.isEmpty() ? IDLE : Duration.ZERO;
    }

    /** So that a pause takes as long as the slowest step, and not as the whole backlog. */
    private void giveBackUnstarted() {
        while (!pending.isEmpty() && pending.getLast().claimed().compareAndSet(false, true)) {
            Pending last = pending.removeLast();
            session.consumer().seek(last.partition(), last.offset());
        }
    }

    private void commitFinished() {
        List<ProducerRecord<String, byte[]>> results = new ArrayList<>();
        Map<TopicPartition, Long> positions = new HashMap<>();
        long deadline = System.nanoTime() + GATHERING.toNanos();
        while (!pending.isEmpty()) {
            Pending next = pending.element();
            try {
                results.addAll(Uninterruptibles.getUninterruptibly(
                        next.result(), deadline - System.nanoTime(), TimeUnit.NANOSECONDS));
            } catch (TimeoutException e) {
                break;
            } catch (ExecutionException e) {
                throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
            }
            positions.put(next.partition(), next.offset() + 1);
            pending.remove();
        }
        if (!positions.isEmpty()) {
            session.commit(results, positions);
        }
    }

    @Override
    public void close() {
        revoked();
        threads.shutdown();
        // A step that is still running after this is abandoned; its result would not be committed.
        boolean unused = Uninterruptibles.awaitTerminationUninterruptibly(threads, Duration.ofSeconds(5));
    }
}
