package dev.bugline.cli.operate;

import static java.util.Objects.requireNonNullElse;

import dev.bugline.cli.runtime.Pipeline;
import dev.bugline.cli.runtime.Terminal;
import dev.bugline.events.Condition;
import dev.bugline.events.Envelope;
import dev.bugline.events.Heartbeat;
import dev.bugline.events.Order;
import dev.bugline.events.OrderSent;
import dev.bugline.platform.domain.Words;
import dev.bugline.platform.kafka.Cluster;
import dev.bugline.platform.stage.Stamps;
import dev.bugline.schemas.Topic;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Sends an order to workers and waits for their answers. One that declines is asked again, and never forced. */
final class Orders {
    private static final Duration ANSWER_PATIENCE = Duration.ofSeconds(30);

    private final Pipeline pipeline;
    private final Terminal terminal;
    private final Stamps stamps;
    private final Instant deadline;

    Orders(Pipeline pipeline, Duration limit) {
        this.pipeline = pipeline;
        this.terminal = pipeline.environment().terminal();
        this.stamps = pipeline.environment().stamps();
        this.deadline = Instant.now().plus(limit);
    }

    /** Returns whether all of them did it in time. */
    boolean give(Order order, List<Heartbeat> workers) {
        List<Heartbeat> left = workers;
        Set<String> toldOf = new HashSet<>();
        while (!left.isEmpty()) {
            Map<Heartbeat, String> asked = new LinkedHashMap<>();
            left.forEach(worker -> asked.put(worker, send(order, worker)));
            List<Heartbeat> declining = new ArrayList<>();
            asked.forEach((worker, orderId) -> {
                String name = worker.getEnvelope().getWorker();
                Optional<Heartbeat> answer = answer(name, orderId);
                if (answer.isEmpty()
                        && pipeline.workers().stream()
                                .noneMatch(
                                        alive -> alive.getEnvelope().getWorker().equals(name))) {
                    terminal.print(name + " is gone");
                } else if (answer.isPresent() && carriedOut(order, answer.get().getCondition())) {
                    terminal.print(name + " "
                            + (order == Order.RESUME
                                    ? "resumed"
                                    : Words.lower(answer.get().getCondition())));
                } else {
                    declining.add(worker);
                    if (toldOf.add(name)) {
                        terminal.note(name
                                + answer.map(beat -> " declines, with " + requireNonNullElse(beat.getInHand(), "work")
                                                + " in hand")
                                        .orElse(" does not answer")
                                + "; asking again");
                    }
                }
            });
            left = declining;
            if (!left.isEmpty() && Instant.now().isAfter(deadline)) {
                terminal.note("The wait ran out. " + Words.count(left.size(), "worker")
                        + " will finish what is in hand and then stay paused.");
                return false;
            }
        }
        return true;
    }

    private String send(Order order, Heartbeat worker) {
        Envelope envelope = stamps.first(pipeline.environment().actor(), null).next();
        Cluster.resultOf(pipeline.cluster()
                .send(
                        Topic.CONTROL,
                        new OrderSent(envelope, worker.getEnvelope().getWorker(), worker.getStartedAt(), order)));
        return envelope.getId();
    }

    private Optional<Heartbeat> answer(String name, String orderId) {
        Supplier<Optional<Heartbeat>> answer = () -> pipeline.roster()
                .last(name)
                .filter(beat -> orderId.equals(beat.getAnswered()) || beat.getCondition() == Condition.STOPPED);
        pipeline.await(() -> answer.get().isPresent(), ANSWER_PATIENCE);
        return answer.get();
    }

    private static boolean carriedOut(Order order, Condition condition) {
        return condition == Condition.STOPPED
                || switch (order) {
                    case PAUSE, RESUME -> true;
                    case DRAIN -> condition == Condition.DRAINED;
                    case SHUTDOWN -> false;
                };
    }
}
