package dev.bugline.jira.worker;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.bugline.events.FollowUp;
import dev.bugline.events.FollowUpState;
import dev.bugline.events.TicketFiled;
import dev.bugline.jira.client.Jira;
import dev.bugline.jira.domain.markup.Markup;
import dev.bugline.jira.domain.markup.Rendered;
import dev.bugline.jira.worker.Errand.Done;
import dev.bugline.jira.worker.Errand.Next;
import dev.bugline.jira.worker.Errand.Write;
import dev.bugline.platform.domain.Footers;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Adds a comment once, and updates it in place from then on. Safe for many threads. */
final class Comments {
    private record Found(String id, int textHash) {}

    private final Attachments attachments;
    /** By issue and then by marker: the comments that adopted tickets had when they were listed. */
    private final Cache<String, Map<String, Found>> listings = CacheBuilder.newBuilder()
            .maximumSize(1_000)
            .expireAfterWrite(Duration.ofMinutes(1))
            .build();

    Comments(Attachments attachments) {
        this.attachments = attachments;
    }

    Errand of(Jira jira, TicketFiled ticket, FollowUpState state) {
        return since -> {
            FollowUp followUp = state.getFollowUp();
            Rendered text =
                    jira.api().deployment().markup().render(followUp.getText(), Footers.of(followUp), jira.textLimit());
            Optional<Next> upload = text.cut()
                    ? attachments.upload(jira, ticket.getIssue(), "comment", Footers.comment(followUp))
                    : Optional.empty();
            return upload.orElseGet(() -> next(jira, ticket, state, text.value(), since != null));
        };
    }

    private Next next(Jira jira, TicketFiled ticket, FollowUpState state, JsonNode body, boolean doubtful) {
        String issueId = ticket.getIssue().getId();
        String known = state.getCommentId();
        if (known != null && jira.writes().updateComment(issueId, known, body)) {
            return new Done(known);
        }
        if (doubtful || known != null) {
            listings.invalidate(issueId);
        }
        // Another log may have commented on an adopted ticket.
        Found found = doubtful || known != null || ticket.getAdopted()
                ? listing(jira, issueId).get(state.getFollowUp().getId())
                : null;
        if (found != null
                && (found.textHash() == Markup.plainText(body).hashCode()
                        || jira.writes().updateComment(issueId, found.id(), body))) {
            return new Done(found.id());
        }
        return new Write(deadline -> Optional.of(new Done(jira.writes().addComment(issueId, body, deadline))));
    }

    private Map<String, Found> listing(Jira jira, String issueId) {
        Map<String, Found> cached = listings.getIfPresent(issueId);
        if (cached != null) {
            return cached;
        }
        Map<String, Found> byMarker = new HashMap<>();
        jira.api()
                .authenticated(() -> jira.writes().comments(issueId).forEach(comment -> {
                    String text = Markup.plainText(comment.path("body"));
                    Footers.commentMarker(text)
                            .ifPresent(marker -> byMarker.putIfAbsent(
                                    marker, new Found(comment.path("id").asText(), text.hashCode())));
                }));
        listings.put(issueId, byMarker);
        return byMarker;
    }
}
