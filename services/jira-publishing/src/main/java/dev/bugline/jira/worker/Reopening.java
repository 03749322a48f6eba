package dev.bugline.jira.worker;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bugline.events.IssueRef;
import dev.bugline.jira.client.Jira;
import dev.bugline.jira.domain.IssueReader;
import dev.bugline.jira.domain.JiraFailure;
import dev.bugline.jira.domain.Names;
import dev.bugline.jira.worker.Errand.Done;
import dev.bugline.jira.worker.Errand.Write;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Moves a closed issue to an open status. */
record Reopening(Jira jira, IssueRef issue) implements Errand {
    /** The site tells its time in whole seconds. */
    private static final Duration CLOCK_ERROR = Duration.ofSeconds(1);

    @Override
    public Next next(@Nullable Instant since) {
        JsonNode state = jira.writes().status(issue.getId());
        boolean closed = IssueReader.isDone(state.path("fields").path("status"));
        // Closed again since the attempt, it was reopened in between, and the later decision is a person's.
        boolean closedAgain = since != null
                && IssueReader.closedAt(state)
                        .filter(jira.wire().siteTime(since).plus(CLOCK_ERROR)::isBefore)
                        .isPresent();
        if (!closed || closedAgain) {
            return Done.PLAIN;
        }
        JsonNode transition = jira.writes().transitions(issue.getId()).stream()
                .filter(candidate -> !IssueReader.isDone(candidate.path("to")))
                .min(Comparator.comparing((JsonNode candidate) ->
                                !Names.plain(candidate.path("name").asText()).contains("reopen"))
                        .thenComparing(candidate ->
                                !IssueReader.category(candidate.path("to")).equals("new")))
                .orElseThrow(() -> JiraFailure.rejected(
                        "%s has no transition that this account can reopen it by.".formatted(issue.getKey())));
        return new Write(deadline -> {
            jira.writes().transition(issue.getId(), transition.path("id").asText(), deadline);
            return Optional.of(Done.PLAIN);
        });
    }
}
