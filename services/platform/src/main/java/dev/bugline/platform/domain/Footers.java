package dev.bugline.platform.domain;

import dev.bugline.events.FollowUp;
import dev.bugline.events.Marker;
import dev.bugline.events.TicketFormatted;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The last line of every ticket, draft and comment, by which Bugline knows it again. It can never change. */
public final class Footers {
    // Wiki markup escapes the hyphen, and a person who pastes a draft may leave any markup between the words.
    private static final Pattern TICKET = Pattern.compile(
            "Bugline marker\\W{1,8}p\\\\?-([0-9a-f]{32})(?:\\W{1,8}report\\W{1,8}r\\\\?-([0-9a-f]{32}))?");
    private static final Pattern COMMENT = Pattern.compile("Bugline marker\\W{1,8}c\\\\?-([0-9a-f]{32})");

    private Footers() {}

    /** The ticket's whole description in CommonMark. */
    public static String description(TicketFormatted formatted) {
        return formatted.getTicket().getDescription().stripTrailing() + "\n\n" + of(formatted.getMarker());
    }

    /** The comment's whole text in CommonMark. */
    public static String comment(FollowUp followUp) {
        return followUp.getText().stripTrailing() + "\n\n" + of(followUp);
    }

    public static String of(Marker marker) {
        String report = marker.getReportId() == null ? "" : ", report " + marker.getReportId();
        return "Bugline marker: " + marker.getProblemId() + report;
    }

    public static String of(FollowUp followUp) {
        return "Bugline marker: " + followUp.getId();
    }

    /** The last marker in a description, since the report above it may quote another ticket's. */
    public static Optional<Marker> ticketMarker(String text) {
        return TICKET.matcher(text)
                .results()
                .reduce((earlier, later) -> later)
                .map(found -> new Marker(
                        "p-" + found.group(1), found.group(2) == null ? null : "r-" + found.group(2), List.of()));
    }

    /** The id of the follow-up that a comment holds. */
    public static Optional<String> commentMarker(String text) {
        return COMMENT.matcher(text).results().reduce((earlier, later) -> later).map(found -> "c-" + found.group(1));
    }
}
