package dev.bugline.platform.domain;

import static java.util.Objects.requireNonNullElse;

import dev.bugline.events.Condition;
import dev.bugline.events.Heartbeat;
import java.util.List;
import java.util.Optional;

/** What the publishers' heartbeats say about the way to Jira. */
public final class Connector {
    public static final String STAGE = "jira-publishing";

    private Connector() {}

    /** Why tickets cannot reach Jira now. A backlog, a rate limit and a first sync are no outage. */
    public static Optional<String> outage(List<Heartbeat> alive) {
        if (alive.stream().allMatch(beat -> beat.getCondition() == Condition.DRAINED)) {
            return Optional.of("The Jira connector is not running.");
        }
        return alive.stream()
                .filter(beat -> beat.getCondition() == Condition.BLOCKED || beat.getCondition() == Condition.OFF)
                .map(beat -> requireNonNullElse(beat.getDetail(), "Jira cannot be used."))
                .findFirst();
    }
}
