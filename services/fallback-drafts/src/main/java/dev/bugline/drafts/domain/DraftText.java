package dev.bugline.drafts.domain;

import static java.util.Objects.requireNonNullElse;

import dev.bugline.events.Filing;
import dev.bugline.events.FollowUp;
import dev.bugline.events.FollowUpState;
import dev.bugline.events.Ticket;
import dev.bugline.events.TicketFormatted;
import dev.bugline.platform.domain.CommonMark;
import dev.bugline.platform.domain.Filings;
import dev.bugline.platform.domain.Footers;
import dev.bugline.platform.domain.Ids;
import dev.bugline.platform.domain.Words;
import java.util.ArrayList;
import java.util.List;

/** A draft's Markdown: the fields, why it is a draft, and the text to paste. */
public final class DraftText {
    public static final String MAY_EXIST =
            "**This may already be in Jira.** It was sent and no answer came. Search for its marker before you paste it.";

    private DraftText() {}

    public static String of(Filing filing, String reason) {
        TicketFormatted formatted = Filings.needsTicket(filing) ? filing.getFormatted() : null;
        List<String> blocks = new ArrayList<>();
        if (formatted != null) {
            blocks.add("# " + CommonMark.escape(formatted.getTicket().getSummary()));
            blocks.add(fields(formatted.getTicket()));
        } else {
            blocks.add("# Additions to " + CommonMark.escape(target(filing)));
        }
        blocks.add("> **Draft.** " + CommonMark.escape(reason) + "\n> " + nextStep(filing) + "\n> "
                + byHand(formatted != null));
        if (mayExist(filing)) {
            blocks.add(MAY_EXIST);
        }
        if (formatted != null) {
            blocks.add("---");
            blocks.add(Footers.description(formatted));
        }
        for (FollowUpState state : Filings.unsent(filing)) {
            blocks.add("---");
            blocks.add(followUp(state.getFollowUp()));
        }
        return String.join("\n\n", blocks) + "\n";
    }

    public static boolean mayExist(Filing filing) {
        return filing.getAttempt() != null
                || Filings.unsent(filing).stream().anyMatch(state -> state.getAttempt() != null);
    }

    private static String fields(Ticket ticket) {
        List<String> lines = new ArrayList<>();
        lines.add("- **Type:** " + Words.of(ticket.getKind()));
        if (ticket.getPriority() != null) {
            lines.add("- **Priority:** " + Words.of(ticket.getPriority()));
        }
        if (!ticket.getLabels().isEmpty()) {
            lines.add("- **Labels:** `" + String.join("` `", ticket.getLabels()) + "`");
        }
        if (!ticket.getComponents().isEmpty()) {
            lines.add("- **Components:** " + CommonMark.escape(String.join(", ", ticket.getComponents())));
        }
        return String.join("\n", lines);
    }

    private static String target(Filing filing) {
        return filing.getFiled() != null
                ? filing.getFiled().getIssue().getKey()
                : requireNonNullElse(filing.getIssueKey(), "the ticket marked " + filing.getProblemId());
    }

    private static String nextStep(Filing filing) {
        String command = "`bugline drafts file " + Ids.brief(filing.getProblemId()) + "`";
        if (!filing.getReleased()) {
            return "To send it, connect Jira with `bugline init`, then run " + command + ".";
        }
        return Filings.rejection(filing).isPresent()
                ? "Mend the cause, then run " + command + "."
                : "Bugline sends it by itself once Jira can be used again.";
    }

    private static String byHand(boolean ticket) {
        return (ticket
                        ? "Or create the issue by hand with these fields, and paste the text below the line as its description."
                        : "Or add what is below the line by hand.")
                + " Keep the marker: it stops Bugline from sending a second copy.";
    }

    private static String followUp(FollowUp followUp) {
        String other = CommonMark.escape(
                requireNonNullElse(followUp.getOtherKey(), "the ticket marked " + followUp.getOtherProblemId()));
        return switch (followUp.getKind()) {
            case COMMENT -> "**Comment to add:**\n\n" + Footers.comment(followUp);
            case LINK_DUPLICATES -> "**Link to add:** duplicates " + other;
            case LINK_RELATES -> "**Link to add:** relates to " + other;
            case REOPEN -> "**Reopen the ticket.**";
        };
    }
}
