package dev.bugline.cli.drafts;

import dev.bugline.cli.runtime.Spreadsheets;
import dev.bugline.events.Ticket;
import dev.bugline.events.TicketFormatted;
import dev.bugline.jira.domain.markup.Markup;
import dev.bugline.platform.domain.Footers;
import dev.bugline.platform.domain.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Tickets in the form that Jira's CSV importer reads: wiki markup, and one column for each label. */
final class DraftsCsv {
    /** A little under what a description, and a spreadsheet's cell, can hold. */
    private static final int DESCRIPTION_LIMIT = 32_000;

    private DraftsCsv() {}

    static String of(List<TicketFormatted> tickets) {
        int labelColumns = tickets.stream()
                .mapToInt(formatted -> formatted.getTicket().getLabels().size())
                .max()
                .orElse(0);
        StringBuilder text = new StringBuilder(Spreadsheets.BYTE_ORDER_MARK);
        text.append(Spreadsheets.row(Stream.concat(
                Stream.of("Summary", "Issue Type", "Priority", "Description"),
                Collections.nCopies(labelColumns, "Labels").stream())));
        for (TicketFormatted formatted : tickets) {
            Ticket ticket = formatted.getTicket();
            List<String> cells = new ArrayList<>(List.of(
                    ticket.getSummary(),
                    Words.of(ticket.getKind()),
                    ticket.getPriority() == null ? "" : Words.of(ticket.getPriority()),
                    Markup.WIKI
                            .render(ticket.getDescription(), Footers.of(formatted.getMarker()), DESCRIPTION_LIMIT)
                            .value()
                            .asText()));
            cells.addAll(ticket.getLabels());
            cells.addAll(Collections.nCopies(labelColumns - ticket.getLabels().size(), ""));
            text.append(Spreadsheets.row(cells.stream()));
        }
        return text.toString();
    }
}
