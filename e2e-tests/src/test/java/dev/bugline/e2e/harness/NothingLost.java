package dev.bugline.e2e.harness;

import dev.bugline.events.DraftDiscarded;
import dev.bugline.events.Entry;
import dev.bugline.events.FollowUpKind;
import dev.bugline.events.FollowUpsFormatted;
import dev.bugline.events.ProblemOpened;
import dev.bugline.events.ReportHeld;
import dev.bugline.events.ReportMerged;
import dev.bugline.simulator.Issue;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Every acknowledged report ends as a ticket, a comment, a draft, a held item or a dead letter, seen where people would look. */
final class NothingLost {
    private NothingLost() {}

    static List<String> breaches(History history, List<Issue> issues, List<Path> drafts) {
        Set<String> visible = new HashSet<>();
        drafts.forEach(draft -> Markers.all(Markers.read(draft)).forEach(visible::add));
        for (Issue issue : issues) {
            Markers.problem(issue.descriptionText()).ifPresent(visible::add);
            issue.comments().forEach(comment -> Markers.comments(comment.text()).forEach(visible::add));
        }
        Set<String> discarded = History.only(history.tickets(), DraftDiscarded.class)
                .map(DraftDiscarded::getProblemId)
                .collect(Collectors.toSet());

        Set<String> ended = new HashSet<>();
        History.only(history.decisions(), ReportHeld.class)
                .forEach(held -> ended.add(held.getProblem().getReport().getId()));
        History.only(history.decisions(), ProblemOpened.class)
                .filter(opened -> visible.contains(opened.getProblemId()) || discarded.contains(opened.getProblemId()))
                .forEach(opened -> ended.add(opened.getProblem().getReport().getId()));
        Set<String> commented = History.only(history.tickets(), FollowUpsFormatted.class)
                .filter(formatted -> discarded.contains(formatted.getProblemId())
                        || formatted.getFollowUps().stream()
                                .allMatch(followUp -> followUp.getKind() != FollowUpKind.COMMENT
                                        || visible.contains(followUp.getId())))
                .map(formatted -> formatted.getEnvelope().getCause())
                .collect(Collectors.toSet());
        History.only(history.decisions(), ReportMerged.class)
                .filter(merged -> commented.contains(merged.getEnvelope().getId()))
                .forEach(merged -> ended.add(merged.getReport().getId()));

        Set<Entry> dead = history.deadLetters().stream()
                .map(letter -> letter.getEnvelope().getEntry())
                .collect(Collectors.toSet());
        return history.received().stream()
                .filter(received -> !ended.contains(received.getReport().getId())
                        && !dead.contains(received.getEnvelope().getEntry()))
                .map(received -> received.getOrigin().getSource() + " has no ticket, comment or draft")
                .distinct()
                .toList();
    }
}
