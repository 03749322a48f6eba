package dev.bugline.e2e.harness;

import dev.bugline.drafts.domain.DraftText;
import dev.bugline.simulator.Issue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** No marker stands on two tickets, two comments or two drafts, and no draft still waits for a ticket that exists. */
final class OneTicket {
    private OneTicket() {}

    static List<String> breaches(List<Issue> issues, List<Path> drafts) {
        Map<String, List<String>> places = new TreeMap<>();
        BiConsumer<String, String> note = (marker, place) ->
                places.computeIfAbsent(marker, unused -> new ArrayList<>()).add(place);
        for (Issue issue : issues) {
            Markers.problem(issue.descriptionText()).ifPresent(marker -> note.accept(marker, issue.key()));
            issue.comments()
                    .forEach(comment -> Markers.comments(comment.text())
                            .forEach(marker -> note.accept(marker, "a comment on " + issue.key())));
        }
        for (Path draft : drafts) {
            String text = Markers.read(draft);
            if (!text.contains(DraftText.MAY_EXIST)) {
                Markers.problem(text)
                        .ifPresent(marker ->
                                note.accept(marker, draft.getFileName().toString()));
            }
        }
        return places.entrySet().stream()
                .filter(marker -> marker.getValue().size() > 1)
                .map(marker -> marker.getKey() + " is on " + marker.getValue())
                .toList();
    }
}
