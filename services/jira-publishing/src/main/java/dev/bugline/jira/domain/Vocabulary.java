package dev.bugline.jira.domain;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bugline.events.FollowUpKind;
import dev.bugline.events.Standing;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What a site calls its resolutions and link types, where the settings add to the English names.
 *
 * @param resolutions what the names of resolutions and of closed statuses mean
 */
public record Vocabulary(Map<String, Standing> resolutions, String duplicateLink, String relatesLink) {
    private static final Pattern DECLINED = Pattern.compile(
            "won'?t|will not|\\bnot\\b|can'?t|cannot|declin|reject|invalid|incomplete|obsolete|abandon|cancel"
                    + "|by design|as designed|as intended|works for me|later|auto closed|timed out|information provided");

    /** An issue that is closed under a name that means nothing here counts as fixed. */
    public Standing closedAs(String name) {
        String plain = Names.plain(name);
        return resolutions.entrySet().stream()
                .filter(meaning -> Names.plain(meaning.getKey()).equals(plain))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElseGet(() -> plain.contains("duplicate")
                        ? Standing.DUPLICATE
                        : DECLINED.matcher(plain).find() ? Standing.DECLINED : Standing.FIXED);
    }

    public Optional<JsonNode> linkType(FollowUpKind kind, List<JsonNode> offered) {
        return Names.find(
                offered,
                kind == FollowUpKind.LINK_DUPLICATES
                        ? List.of(duplicateLink, "Duplicates", relatesLink)
                        : List.of(relatesLink, "Related", "Reference"));
    }

    boolean meansDuplicate(JsonNode linkType) {
        return Names.find(List.of(linkType), List.of(duplicateLink, "Duplicates"))
                .isPresent();
    }
}
