package dev.bugline.jira.domain;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ImmutableList;
import dev.bugline.events.Envelope;
import dev.bugline.events.IssueMirrored;
import dev.bugline.events.IssueRef;
import dev.bugline.events.Marker;
import dev.bugline.events.Standing;
import dev.bugline.jira.domain.markup.Markup;
import dev.bugline.platform.domain.Events;
import dev.bugline.platform.domain.Footers;
import dev.bugline.platform.domain.scrub.Scrubber;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns an issue, as Jira returns it, into what the mirror tells duplicate-check. */
public record IssueReader(Destination destination, Vocabulary vocabulary, Scrubber scrubber) {
    /** The fields that it reads, apart from the description, which only the lack of a property makes necessary. */
    public static final ImmutableList<String> FIELDS = ImmutableList.of(
            "summary",
            "status",
            "resolution",
            "resolutiondate",
            "statuscategorychangedate",
            "created",
            "updated",
            "issuelinks",
            "security");

    private static final int LONGEST_DESCRIPTION = 16_000;
    private static final int LONGEST_SCRUBBED = 100_000;
    private static final DateTimeFormatter TIME = new DateTimeFormatterBuilder()
            .append(DateTimeFormatter.ISO_LOCAL_DATE_TIME)
            .appendPattern("[XXX][XX]")
            .toFormatter(Locale.ROOT);

    /** The event's envelope is blank until it is emitted. */
    public IssueMirrored read(JsonNode issue) {
        JsonNode fields = issue.path("fields");
        Optional<Marker> property = Markers.inProperty(issue);
        String text = property.isPresent() || !fields.hasNonNull("description")
                ? ""
                : Markup.plainText(fields.get("description"));
        Optional<Marker> marker = property.or(() -> Footers.ticketMarker(text));
        String status = fields.path("status").path("name").asText();
        Optional<String> resolution =
                Optional.ofNullable(fields.path("resolution").path("name").textValue());
        boolean closed = isDone(fields.path("status"));
        return blank(destination.issue(
                        issue.path("id").asText(), issue.path("key").asText()))
                .setSummary(clean(fields.path("summary").asText()))
                .setDescription(marker.isPresent() ? "" : clean(text))
                .setCreatedAt(time(fields.path("created")).orElse(Instant.EPOCH))
                .setStatus(clean(status))
                .setResolution(resolution.map(this::clean).orElse(null))
                .setStanding(closed ? vocabulary.closedAs(resolution.orElse(status)) : Standing.OPEN)
                .setResolvedAt(closed ? closedAt(issue).orElse(null) : null)
                .setDuplicateOf(original(fields.path("issuelinks")).orElse(null))
                .setSecured(fields.hasNonNull("security"))
                .setMarker(marker.orElse(null))
                .build();
    }

    /** For an issue that was deleted or hidden, or that lies in a project that is no longer used. */
    public static IssueMirrored gone(IssueRef issue, @Nullable String problemId) {
        return blank(issue)
                .setSummary("")
                .setCreatedAt(Instant.EPOCH)
                .setStatus("Gone")
                .setStanding(Standing.GONE)
                .setMarker(problemId == null ? null : new Marker(problemId, null, List.of()))
                .build();
    }

    public static Instant updatedAt(JsonNode issue) {
        return time(issue.path("fields").path("updated")).orElse(Instant.EPOCH);
    }

    /** Empty where the workflow sets no resolution, and the site keeps no time for a change of status. */
    public static Optional<Instant> closedAt(JsonNode issue) {
        JsonNode fields = issue.path("fields");
        return time(fields.path("resolutiondate")).or(() -> time(fields.path("statuscategorychangedate")));
    }

    /** By the category's key: the names of statuses are translated. */
    public static boolean isDone(JsonNode status) {
        return category(status).equals("done");
    }

    public static String category(JsonNode status) {
        return status.path("statusCategory").path("key").asText();
    }

    private static IssueMirrored.Builder blank(IssueRef issue) {
        return IssueMirrored.newBuilder()
                .setEnvelope(Envelope.newBuilder()
                        .setId("")
                        .setAt(Instant.EPOCH)
                        .setWorker("")
                        .setRules("")
                        .setSettings("")
                        .build())
                .setScope(Events.DEFAULT_SCOPE)
                .setIssueId(issue.getId())
                .setKey(issue.getKey())
                .setUrl(issue.getUrl());
    }

    private Optional<String> original(JsonNode links) {
        return links.valueStream()
                .filter(link -> link.has("outwardIssue") && vocabulary.meansDuplicate(link.path("type")))
                .map(link -> link.path("outwardIssue").path("key").asText())
                .findFirst();
    }

    /** Scrubbed before the final cut, which could otherwise leave the start of a secret. */
    private String clean(String text) {
        return Texts.shortened(scrubber.scrub(Texts.shortened(text, LONGEST_SCRUBBED)), LONGEST_DESCRIPTION);
    }

    private static Optional<Instant> time(JsonNode value) {
        return Texts.time(value.asText(""), TIME);
    }
}
