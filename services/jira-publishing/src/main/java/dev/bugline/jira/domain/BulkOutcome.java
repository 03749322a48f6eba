package dev.bugline.jira.domain;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a bulk create did.
 *
 * @param made the problems that now have a ticket, in input order
 * @param issues those tickets' ids and keys, in an order that Jira does not promise
 * @param refused Jira's reason, by problem
 */
public record BulkOutcome(List<String> made, List<JsonNode> issues, Map<String, String> refused) {
    /** Empty for a body that does not account for every element exactly once. */
    public static Optional<BulkOutcome> of(List<String> problemIds, JsonNode body) {
        Map<String, String> refused = new LinkedHashMap<>();
        for (JsonNode error : body.path("errors")) {
            int position = error.path("failedElementNumber").asInt(-1);
            if (position < 0 || position >= problemIds.size()) {
                return Optional.empty();
            }
            String reasons = Reply.reasons(error.path("elementErrors"));
            refused.put(problemIds.get(position), reasons.isEmpty() ? "Jira gave no reason." : reasons);
        }
        List<String> made =
                problemIds.stream().filter(id -> !refused.containsKey(id)).toList();
        List<JsonNode> issues = Json.list(body.path("issues"));
        boolean whole = made.size() == issues.size()
                && issues.stream().allMatch(issue -> issue.hasNonNull("id") && issue.hasNonNull("key"));
        return whole ? Optional.of(new BulkOutcome(made, issues, refused)) : Optional.empty();
    }
}
