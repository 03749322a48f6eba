package dev.bugline.jira.worker;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.bugline.jira.domain.JiraFailure;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Runs slow work on other threads, and hands each outcome to a later round. */
final class Jobs implements AutoCloseable {
    private static final Duration CLOSE_PATIENCE = Duration.ofSeconds(2);

    private final ExecutorService threads = Executors.newCachedThreadPool(new ThreadFactoryBuilder()
            .setDaemon(true)
            .setNameFormat("jira-call-%d")
            .build());
    private final Queue<Consumer<Round>> outcomes = new ConcurrentLinkedQueue<>();
    private int running;

    /** A failure that is not Jira's fails the round, so that the worker starts over from the log. */
    <T> void run(Supplier<T> work, BiConsumer<Round, T> onResult, BiConsumer<Round, JiraFailure> onFailure) {
        running++;
        threads.execute(() -> {
            try {
                T result = work.get();
                outcomes.add(round -> onResult.accept(round, result));
            } catch (JiraFailure failure) {
                outcomes.add(round -> onFailure.accept(round, failure));
            } catch (RuntimeException | Error failure) {
                outcomes.add(round -> {
                    Throwables.throwIfInstanceOf(failure, RuntimeException.class);
                    throw new IllegalStateException(failure);
                });
            }
        });
    }

    void run(Runnable work, Consumer<Round> onDone, BiConsumer<Round, JiraFailure> onFailure) {
        run(
                () -> {
                    work.run();
                    return true;
                },
                (round, done) -> onDone.accept(round),
                onFailure);
    }

    void deliver(Round round) {
        for (Consumer<Round> outcome = outcomes.poll(); outcome != null; outcome = outcomes.poll()) {
            running--;
            outcome.accept(round);
        }
    }

    boolean busy() {
        return running > 0;
    }

    @Override
    public void close() {
        threads.shutdownNow();
        // A job that outlives this finds the table closed, and nobody reads its outcome.
        boolean unused = Uninterruptibles.awaitTerminationUninterruptibly(threads, CLOSE_PATIENCE);
    }
}
