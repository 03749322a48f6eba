package dev.bugline.platform.domain;

import dev.bugline.events.FilingRejected;
import dev.bugline.events.FilingStarted;
import dev.bugline.events.FollowUp;
import dev.bugline.events.FollowUpFiled;
import dev.bugline.events.FollowUpKind;
import dev.bugline.events.FollowUpState;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.avro.specific.SpecificRecord;

/** The part of a filing's fold that concerns its follow-ups. */
final class FollowUps {
    private FollowUps() {}

    static List<FollowUpState> add(List<FollowUpState> states, List<FollowUp> additions) {
        Map<String, FollowUpState> byId = new LinkedHashMap<>();
        states.forEach(state -> byId.put(state.getFollowUp().getId(), state));
        for (FollowUp addition : additions) {
            FollowUpState known = byId.get(addition.getId());
            if (known == null) {
                byId.put(
                        addition.getId(),
                        FollowUpState.newBuilder()
                                .setFollowUp(addition)
                                .setRevision(1)
                                .build());
            } else if (!known.getFollowUp().equals(addition)) {
                byId.put(
                        addition.getId(),
                        FollowUpState.newBuilder(known)
                                .setFollowUp(addition)
                                .setRevision(known.getRevision() + 1)
                                .build());
            }
        }
        return List.copyOf(byId.values());
    }

    /** Links and reopening mean nothing in another project. Comments that were filed go along only with their ticket. */
    static List<FollowUpState> startedOver(List<FollowUpState> states, boolean withTicket) {
        return states.stream()
                .filter(state -> state.getFollowUp().getKind() == FollowUpKind.COMMENT)
                .filter(state -> withTicket || state.getFiledRevision() < state.getRevision())
                .map(state -> FollowUpState.newBuilder()
                        .setFollowUp(state.getFollowUp())
                        .setRevision(state.getRevision())
                        .build())
                .toList();
    }

    static List<FollowUpState> withoutRejections(List<FollowUpState> states) {
        return states.stream()
                .map(state -> state.getRejection() == null
                        ? state
                        : FollowUpState.newBuilder(state).setRejection(null).build())
                .toList();
    }

    static List<FollowUpState> apply(List<FollowUpState> states, SpecificRecord event) {
        Object id = Events.field(event, "followUpId");
        return states.stream()
                .map(state -> state.getFollowUp().getId().equals(id) ? apply(state, event) : state)
                .toList();
    }

    private static FollowUpState apply(FollowUpState state, SpecificRecord event) {
        FollowUpState.Builder next = FollowUpState.newBuilder(state).setAttempt(null);
        if (event instanceof FilingStarted started) {
            next.setAttempt(started);
        } else if (event instanceof FilingRejected rejected) {
            next.setRejection(rejected.getReason());
        } else if (event instanceof FollowUpFiled filed) {
            next.setFiledRevision(filed.getRevision()).setCommentId(filed.getCommentId());
        }
        return next.build();
    }
}
