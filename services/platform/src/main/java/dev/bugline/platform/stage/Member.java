package dev.bugline.platform.stage;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.bugline.events.Condition;
import dev.bugline.events.Order;
import dev.bugline.events.OrderSent;
import dev.bugline.platform.store.FolderLock;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One worker of a crew, through its pauses, drains and its end. */
final class Member {
    private static final Duration POLL = Duration.ofMillis(10);

    private final Stage stage;
    private final StageContext context;
    private final FolderLock slot;
    private @Nullable Worker worker;
    private volatile boolean stopped;

    Member(Stage stage, StageContext context, FolderLock slot) {
        this.stage = stage;
        this.context = context;
        this.slot = slot;
        this.worker = stage.start(context);
    }

    Pulse pulse() {
        return context.pulse();
    }

    boolean stopped() {
        return stopped;
    }

    boolean isMeantBy(OrderSent order) {
        return order.getTo().equals(context.worker())
                && order.getStartedAt().equals(pulse().now().getStartedAt());
    }

    /** With work still in hand after the patience, it declines to drain or shut down, and stays paused to finish that work. */
    synchronized void obey(Order order, Duration patience) {
        if (stopped) {
            return;
        }
        if (order == Order.RESUME) {
            if (worker == null) {
                pulse().restart();
                worker = stage.start(context);
            }
            pulse().order(null);
            return;
        }
        if (worker != null) {
            pulse().order(Condition.PAUSED);
        }
        if (order == Order.DRAIN && emptiesHands(patience)) {
            leave(Condition.DRAINED);
        } else if (order == Order.SHUTDOWN && emptiesHands(patience)) {
            stop();
        }
    }

    /** Whatever is still in hand is left to the next start. */
    synchronized void stop() {
        if (!stopped) {
            try {
                leave(Condition.STOPPED);
            } finally {
                stopped = true;
                slot.close();
            }
        }
    }

    private boolean emptiesHands(Duration patience) {
        Instant deadline = Instant.now().plus(patience);
        while (pulse().now().getInHand() != null) {
            if (Instant.now().isAfter(deadline)) {
                return false;
            }
            Uninterruptibles.sleepUninterruptibly(POLL);
        }
        return true;
    }

    private void leave(Condition condition) {
        if (worker != null) {
            worker.close();
            worker = null;
        }
        pulse().holds(null);
        pulse().order(condition);
    }
}
