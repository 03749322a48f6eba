package dev.bugline.jira.worker;

import static java.util.Objects.requireNonNullElse;

import dev.bugline.events.Filing;
import dev.bugline.events.FilingStarted;
import dev.bugline.jira.client.Jira;
import dev.bugline.jira.domain.Attempts;
import dev.bugline.jira.domain.JiraFailure;
import dev.bugline.jira.domain.JiraFailure.Effect;
import dev.bugline.jira.domain.Timing;
import dev.bugline.jira.worker.Errand.Done;
import dev.bugline.jira.worker.Errand.Next;
import dev.bugline.jira.worker.Errand.Write;
import dev.bugline.platform.domain.Failures;
import dev.bugline.platform.domain.Filings;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs errands, one at a time for each problem: look, commit the intent, write. After a write whose outcome is unknown it
 * looks at once, and writes again only when a look that began after the settle time still finds nothing.
 */
final class Errands {
    /**
     * @param followUpId null for the ticket itself
     * @param earlier the attempt that the log holds
     */
    record Task(
            String problemId,
            @Nullable String followUpId,
            @Nullable FilingStarted earlier,
            Errand errand,
            BiConsumer<Round, Done> onDone,
            BiConsumer<Round, String> onRejected) {
        String key() {
            return problemId + "/" + followUpId;
        }
    }

    private static final class Progress {
        private @Nullable Instant doubtfulSince;
        private Instant safeAt = Instant.EPOCH;
        private Instant dueAt = Instant.EPOCH;
        private int failures;
    }

    private final Jobs jobs;
    private final Link link;
    private final Map<String, Progress> progress = new HashMap<>();
    private final Set<String> busyProblems = new HashSet<>();
    private int room;

    Errands(Jobs jobs, Link link) {
        this.jobs = jobs;
        this.link = link;
    }

    int underWay() {
        return busyProblems.size();
    }

    /** How many errands may start in this round. */
    void allow(int starts) {
        room = starts;
    }

    boolean hasRoomFor(String problemId) {
        return room > 0 && !busyProblems.contains(problemId);
    }

    /** Returns whether it was started. The caller offers it again in each round until it is done or rejected. */
    boolean offer(Round round, Jira jira, Task task) {
        if (!hasRoomFor(task.problemId())) {
            return false;
        }
        Progress state = progress.computeIfAbsent(task.key(), unused -> resume(jira, task.earlier()));
        if (round.now().isBefore(state.dueAt)) {
            return false;
        }
        room--;
        busyProblems.add(task.problemId());
        Instant since = state.doubtfulSince;
        Instant began = round.now();
        jobs.run(
                () -> look(task.errand(), since),
                (later, next) -> {
                    if (next instanceof Done done) {
                        end(task);
                        task.onDone().accept(later, done);
                    } else if (began.isBefore(state.safeAt) || !isStillWanted(later, task)) {
                        busyProblems.remove(task.problemId());
                        state.dueAt = state.safeAt;
                    } else if (state.failures >= Attempts.HOPELESS) {
                        end(task);
                        task.onRejected().accept(later, "Jira keeps failing on it.");
                    } else {
                        write(later, jira, task, state, (Write) next);
                    }
                },
                (later, failure) -> failed(later, task, state, failure));
        return true;
    }

    private static Progress resume(Jira jira, @Nullable FilingStarted earlier) {
        Progress state = new Progress();
        if (earlier != null) {
            state.doubtfulSince = earlier.getEnvelope().getAt();
            state.safeAt = jira.timing().settled(earlier);
        }
        return state;
    }

    /** Text that cannot be rendered must not stop the worker. */
    private static Next look(Errand errand, @Nullable Instant since) {
        try {
            return errand.next(since);
        } catch (JiraFailure | UncheckedIOException | CancellationException e) {
            throw e;
        } catch (RuntimeException e) {
            throw JiraFailure.rejected("It cannot be sent: " + Failures.describe(e));
        }
    }

    private boolean isStillWanted(Round round, Task task) {
        return link.usable().isPresent()
                && round.view().find(task.problemId()).filter(Filings::sendable).isPresent();
    }

    private void write(Round round, Jira jira, Task task, Progress state, Write write) {
        Instant intent = Instant.now();
        Instant deadline = jira.timing().deadline(intent);
        // The upload that follows a create replaces its attempt, and must still cover the ticket's key.
        long highestKey = round.view()
                .find(task.problemId())
                .map(Filing::getAttempt)
                .map(FilingStarted::getHighestKey)
                .orElse(0L);
        round.started(task.problemId(), task.followUpId(), highestKey, deadline);
        round.afterCommit(() -> jobs.run(
                () -> write.send().apply(deadline),
                (later, done) -> {
                    busyProblems.remove(task.problemId());
                    done.ifPresent(result -> {
                        end(task);
                        task.onDone().accept(later, result);
                    });
                },
                (later, failure) -> {
                    if (failure.is(Effect.UNKNOWN) || failure.is(Effect.THROTTLED)) {
                        state.doubtfulSince = requireNonNullElse(state.doubtfulSince, intent);
                        state.safeAt = jira.timing().settled(failure, later.now());
                    } else if (!failure.is(Effect.REJECTED) && task.followUpId() != null) {
                        later.deferred(task.problemId(), task.followUpId(), failure.reason());
                    }
                    failed(later, task, state, failure);
                }));
    }

    private void failed(Round round, Task task, Progress state, JiraFailure failure) {
        busyProblems.remove(task.problemId());
        // A failure in an outage is not this errand's. A write that may have worked is given up only after a look.
        boolean counts = failure.is(Effect.UNKNOWN) && link.outage().isEmpty();
        boolean hopeless = counts && ++state.failures >= Attempts.HOPELESS && state.doubtfulSince == null;
        link.suspect(failure);
        if (failure.is(Effect.REJECTED) || hopeless) {
            end(task);
            task.onRejected().accept(round, failure.reason());
        } else {
            state.dueAt = round.now().plus(Timing.pauseAfter(Math.max(0, state.failures - 1)));
        }
    }

    private void end(Task task) {
        busyProblems.remove(task.problemId());
        progress.remove(task.key());
    }
}
