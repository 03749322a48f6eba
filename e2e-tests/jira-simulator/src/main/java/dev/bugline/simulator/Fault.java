package dev.bugline.simulator;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What goes wrong with one call: how much of it takes effect, and what the caller is told. */
public final class Fault {
    enum Effect {
        NONE,
        WHOLE,
        PART,
        LATE
    }

    private static final Reply GATEWAY_TIMEOUT = Reply.html(504, "Gateway Time-out");

    final Effect effect;
    /** Null when the caller gets the true reply, after the delay. */
    final @Nullable Reply reply;

    final Duration delay;

    private Fault(Effect effect, @Nullable Reply reply, Duration delay) {
        this.effect = effect;
        this.reply = reply;
        this.delay = delay;
    }

    /** Answers with this status and stores nothing. */
    public static Fault status(int status) {
        return status(status, "Simulated failure");
    }

    public static Fault status(int status, String message) {
        return replying(
                status >= 502
                        ? Reply.html(status, message)
                        : Refusal.of(status, message).reply());
    }

    /** Answers with exactly this body, declared as JSON, and stores nothing. */
    public static Fault reply(int status, String body) {
        return replying(new Reply(status, body, Map.of("Content-Type", "application/json")));
    }

    /** Answers 429 with a Retry-After, and stores nothing. */
    public static Fault rateLimited(Duration retryAfter) {
        return status(429, "Rate limit exceeded.").retryAfter(retryAfter);
    }

    /** Closes the connection without a reply, and stores nothing. */
    public static Fault droppedRequest() {
        return replying(Reply.NONE);
    }

    /** Stores, then closes the connection without a reply. */
    public static Fault lostReply() {
        return droppedRequest().afterStoring();
    }

    /** Stores, then answers 504. */
    public static Fault timeoutAfterStoring() {
        return replying(GATEWAY_TIMEOUT).afterStoring();
    }

    /** Stores some but not all of a batch, then answers 500. A single write is stored half of the time. */
    public static Fault partlyStored() {
        return new Fault(Effect.PART, status(500).reply, Duration.ZERO);
    }

    /** Answers 504 at once, and stores after the delay. */
    public static Fault lateStore(Duration delay) {
        return new Fault(Effect.LATE, GATEWAY_TIMEOUT, delay);
    }

    /** Stores at once, and holds the true reply back for the delay. */
    public static Fault slowReply(Duration delay) {
        return new Fault(Effect.WHOLE, null, delay);
    }

    /** The same answer, but the call takes effect. */
    public Fault afterStoring() {
        return new Fault(Effect.WHOLE, reply, delay);
    }

    /** The same answer with a Retry-After, in whole seconds. */
    public Fault retryAfter(Duration wait) {
        return new Fault(
                effect,
                requireNonNull(reply, "A slow reply has no Retry-After").with("Retry-After", wait.toSeconds()),
                delay);
    }

    private static Fault replying(Reply reply) {
        return new Fault(Effect.NONE, reply, Duration.ZERO);
    }
}
