package dev.bugline.audit;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bugline.audit.domain.Decision;
import dev.bugline.audit.domain.Outcome;
import dev.bugline.events.Candidate;
import dev.bugline.events.IssueRef;
import dev.bugline.events.Ticket;
import dev.bugline.events.TicketFormatted;
import dev.bugline.platform.domain.Footers;
import dev.bugline.platform.domain.Words;
import dev.bugline.platform.settings.HomePaths;
import java.util.List;
import java.util.Optional;

/** An outcome as `file --json` and the HTTP API give it. */
public final class OutcomeJson {
    private OutcomeJson() {}

    /** All that is known when an item has only just been read. */
    public static ObjectNode brief(Outcome outcome) {
        return JsonNodeFactory.instance
                .objectNode()
                .put("report", outcome.reportId())
                .put("source", outcome.source())
                .put("source_id", outcome.sourceId())
                .put("outcome", Words.lower(outcome.status()))
                .put("reason", outcome.reason());
    }

    public static ObjectNode of(Outcome outcome) {
        ObjectNode json = brief(outcome);
        json.set("ticket", outcome.formatted().isPresent() || outcome.issue().isPresent() ? ticket(outcome) : null);
        json.put(
                "draft",
                outcome.draft().map(path -> HomePaths.expand(path).toString()).orElse(null));
        json.put("merged_into", outcome.mergedInto());
        ArrayNode candidates = json.putArray("candidates");
        ArrayNode files = json.putArray("files");
        Decision decision = outcome.decision();
        if (decision != null) {
            for (Candidate candidate : decision.candidates()) {
                candidates
                        .addObject()
                        .put("id", candidate.getId())
                        .put("score", Math.round(candidate.getScore() * 1e4) / 1e4);
            }
            decision.files().forEach(files::add);
        }
        return json;
    }

    /** A ticket that Bugline did not write has only its key and address. */
    private static ObjectNode ticket(Outcome outcome) {
        Optional<Ticket> ticket = outcome.formatted().map(TicketFormatted::getTicket);
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("key", outcome.issue().map(IssueRef::getKey).orElse(null))
                .put("url", outcome.issue().map(IssueRef::getUrl).orElse(null))
                .put("summary", ticket.map(Ticket::getSummary).orElse(null))
                .put("type", ticket.map(Ticket::getKind).map(Words::of).orElse(null))
                .put("priority", ticket.map(Ticket::getPriority).map(Words::of).orElse(null));
        ticket.map(Ticket::getLabels).orElse(List.of()).forEach(json.putArray("labels")::add);
        return json.put(
                "description", outcome.formatted().map(Footers::description).orElse(null));
    }
}
