package dev.bugline.jira.worker;

import dev.bugline.events.Envelope;
import dev.bugline.events.Filing;
import dev.bugline.events.FilingDeferred;
import dev.bugline.events.FilingRejected;
import dev.bugline.events.FilingStarted;
import dev.bugline.events.FollowUpFiled;
import dev.bugline.events.FollowUpState;
import dev.bugline.events.IssueRef;
import dev.bugline.events.TicketFiled;
import dev.bugline.events.TicketLeftBehind;
import dev.bugline.platform.domain.Events;
import dev.bugline.platform.stage.Outgoing;
import dev.bugline.platform.stage.Reconciler;
import dev.bugline.platform.stage.StageContext;
import dev.bugline.schemas.Topic;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.apache.avro.specific.SpecificRecord;
import org.jspecify.annotations.Nullable;

/** One call of the reconciler: the events that it makes, and what may be done once they are durable. */
final class Round {
    private final Reconciler.View view;
    private final StageContext context;
    private final Instant now = Instant.now();
    private final List<Outgoing> events = new ArrayList<>();
    private final List<Runnable> sequels = new ArrayList<>();
    private final Set<String> touched = new HashSet<>();

    Round(Reconciler.View view, StageContext context) {
        this.view = view;
        this.context = context;
    }

    Reconciler.View view() {
        return view;
    }

    Instant now() {
        return now;
    }

    int size() {
        return events.size();
    }

    /** Whether the view of this problem is behind an event of this round. */
    boolean touched(String problemId) {
        return touched.contains(problemId);
    }

    void started(String problemId, @Nullable String followUpId, long highestKey, Instant deadline) {
        emit(FilingStarted.newBuilder()
                .setEnvelope(envelope(problemId))
                .setProblemId(problemId)
                .setFollowUpId(followUpId)
                .setHighestKey(highestKey)
                .setDeadline(deadline)
                .build());
    }

    void filed(String problemId, IssueRef issue, boolean adopted) {
        emit(TicketFiled.newBuilder()
                .setEnvelope(envelope(problemId))
                .setProblemId(problemId)
                .setIssue(issue)
                .setAdopted(adopted)
                .build());
    }

    void filed(String problemId, FollowUpState state, @Nullable String commentId) {
        emit(FollowUpFiled.newBuilder()
                .setEnvelope(envelope(problemId))
                .setProblemId(problemId)
                .setFollowUpId(state.getFollowUp().getId())
                .setRevision(state.getRevision())
                .setCommentId(commentId)
                .build());
    }

    void deferred(String problemId, @Nullable String followUpId, String reason) {
        emit(FilingDeferred.newBuilder()
                .setEnvelope(envelope(problemId))
                .setProblemId(problemId)
                .setFollowUpId(followUpId)
                .setReason(context.scrubber().scrub(reason))
                .build());
    }

    void rejected(String problemId, @Nullable String followUpId, String reason) {
        emit(FilingRejected.newBuilder()
                .setEnvelope(envelope(problemId))
                .setProblemId(problemId)
                .setFollowUpId(followUpId)
                .setReason(context.scrubber().scrub(reason))
                .build());
    }

    void leftBehind(String problemId) {
        emit(TicketLeftBehind.newBuilder()
                .setEnvelope(envelope(problemId))
                .setProblemId(problemId)
                .build());
    }

    /** For an event that is about no problem. */
    void emit(Topic topic, Function<Envelope, SpecificRecord> event) {
        events.add(new Outgoing(topic, event.apply(context.stamps().first().next())));
    }

    void afterCommit(Runnable sequel) {
        sequels.add(sequel);
    }

    void commit() {
        if (!events.isEmpty()) {
            view.commit(events);
        }
        sequels.forEach(Runnable::run);
    }

    private void emit(SpecificRecord event) {
        touched.add(Events.problemId(event));
        events.add(new Outgoing(Topic.TICKETS, event));
    }

    private Envelope envelope(String problemId) {
        return view.find(problemId)
                .map(Filing::getFormatted)
                .map(cause -> context.stamps().after(cause.getEnvelope()))
                .orElseGet(context.stamps()::first)
                .next();
    }
}
