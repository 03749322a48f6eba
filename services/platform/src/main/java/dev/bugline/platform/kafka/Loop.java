package dev.bugline.platform.kafka;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A thread that runs a task until it is closed, and starts it over after a failure. */
public final class Loop implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Loop.class);
    private static final Duration PAUSE = Duration.ofSeconds(1);
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private final CountDownLatch closing = new CountDownLatch(1);
    private final Thread thread;

    private Loop(String name, Consumer<BooleanSupplier> task, Consumer<RuntimeException> onFailure) {
        thread = new Thread(() -> repeat(task, onFailure), name);
        thread.setDaemon(true);
    }

    /** The task is given a test of whether to go on, and must ask it several times a second. */
    public static Loop start(String name, Consumer<BooleanSupplier> task, Consumer<RuntimeException> onFailure) {
        Loop loop = new Loop(name, task, onFailure);
        loop.thread.start();
        return loop;
    }

    private void repeat(Consumer<BooleanSupplier> task, Consumer<RuntimeException> onFailure) {
        String lastFailure = "";
        do {
            try {
                task.accept(() -> closing.getCount() > 0);
            } catch (RuntimeException e) {
                if (!e.toString().equals(lastFailure)) {
                    LOG.warn("{} failed and starts over", Thread.currentThread().getName(), e);
                }
                lastFailure = e.toString();
                onFailure.accept(e);
            }
        } while (!Uninterruptibles.awaitUninterruptibly(closing, PAUSE));
    }

    @Override
    public void close() {
        closing.countDown();
        Uninterruptibles.joinUninterruptibly(thread, PATIENCE);
    }
}
