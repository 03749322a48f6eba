package dev.bugline.e2e.harness;

import dev.bugline.events.Report;
import dev.bugline.events.ReportAnalysed;
import dev.bugline.events.Ticket;
import dev.bugline.events.TicketFormatted;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** No ticket has an empty section or a priority that its report lacks, and every verified place is in the repository. */
final class NothingInvented {
    private static final Pattern FENCED = Pattern.compile("(?ms)^ *(`{3,}|~{3,}).*?^ *\\1");
    private static final Pattern EMPTY_SECTION = Pattern.compile("(?m)^## .*\\R\\s*(?:^## |\\z)");

    private NothingInvented() {}

    static List<String> breaches(History history, Path repository) {
        List<String> breaches = new ArrayList<>();
        Map<String, Report> reports = new HashMap<>();
        History.only(history.inputs(), ReportAnalysed.class).forEach(analysed -> {
            reports.put(analysed.getReport().getId(), analysed.getReport());
            analysed.getAnalysis()
                    .getSuspects()
                    .forEach(suspect -> check(repository, suspect.getPath(), null, breaches));
            analysed.getAnalysis().getCitations().stream()
                    .filter(citation -> citation.getPath() != null)
                    .forEach(citation -> check(repository, citation.getPath(), citation.getLine(), breaches));
        });
        History.only(history.tickets(), TicketFormatted.class).forEach(formatted -> {
            Ticket ticket = formatted.getTicket();
            if (ticket.getPriority()
                    != reports.get(formatted.getMarker().getReportId()).getPriority()) {
                breaches.add("'" + ticket.getSummary() + "' has a priority that its report does not");
            }
            if (EMPTY_SECTION
                    .matcher(FENCED.matcher(ticket.getDescription()).replaceAll("code"))
                    .find()) {
                breaches.add("'" + ticket.getSummary() + "' has an empty section");
            }
        });
        return breaches;
    }

    private static void check(Path repository, String path, Integer line, List<String> breaches) {
        if (repository == null || !Files.isRegularFile(repository.resolve(path))) {
            breaches.add(path + " is not in the repository");
        } else if (line != null
                && line > Markers.read(repository.resolve(path)).lines().count()) {
            breaches.add(path + " has no line " + line);
        }
    }
}
