package dev.bugline.jira.worker;

import java.time.Instant;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Something to do to one issue, exactly once. Its methods run on other threads than the reconciler's. */
@FunctionalInterface
interface Errand {
    /**
     * Reads Jira, does what is safe to repeat, and says what is left.
     *
     * @param since when the first attempt that may have taken effect unseen began; null if there was none
     */
    Next next(@Nullable Instant since);

    /** What is left of an errand. */
    sealed interface Next {}

    /** Nothing. */
    record Done(@Nullable String commentId) implements Next {
        static final Done PLAIN = new Done(null);
    }

    /** A call that must not be repeated. It takes its deadline, and returns nothing when the errand has more steps. */
    record Write(Function<Instant, Optional<Done>> send) implements Next {}
}
