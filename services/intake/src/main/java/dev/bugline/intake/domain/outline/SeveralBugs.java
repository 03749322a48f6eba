package dev.bugline.intake.domain.outline;

import dev.bugline.intake.domain.Priorities;
import dev.bugline.intake.domain.Texts;
import dev.bugline.intake.domain.markup.Line;
import dev.bugline.intake.domain.markup.Markdown;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the bugs of a document that plainly lists several. In doubt a document is one report. */
public final class SeveralBugs {
    /**
     * One bug: its source lines from start to just before end.
     *
     * @param titleLines how many of them are its heading
     * @param rating that of the heading that it is grouped under, if any
     */
    public record Bug(String title, int start, int titleLines, int end, String rating) {}

    private static final Set<Meaning> STORY =
            EnumSet.of(Meaning.REPRODUCTION, Meaning.EXPECTED, Meaning.ACTUAL, Meaning.CAUSE, Meaning.OPTION);
    private static final Set<Meaning> RATINGS = EnumSet.of(Meaning.SEVERITY, Meaning.PRIORITY);
    private static final Set<Meaning> CONTAINERS =
            EnumSet.of(Meaning.SUMMARY, Meaning.BUGS, Meaning.UNKNOWN, Meaning.EVIDENCE);
    private static final Pattern VARIANT = Pattern.compile(
            "(?:scenario|case|test|example|step|attempt|variant|run|on|with|escenario|caso|prueba|ejemplo|paso)\\b");
    private static final Pattern COUNTER = Pattern.compile("^\\p{L}++ ?(?:#|[Nn][oº]\\.? ?)?\\d{1,2}+\\b[\\s:.)–—-]*+");

    private final List<Part> parts;
    private final int lineCount;

    private SeveralBugs(List<Part> parts, int lineCount) {
        this.parts = parts.stream().filter(part -> !part.isResumed()).toList();
        this.lineCount = lineCount;
    }

    /** Two or more bugs, or none. */
    public static List<Bug> in(List<Line> lines, int lineCount) {
        SeveralBugs document = new SeveralBugs(Outline.of(lines), lineCount);
        for (List<Part> heads : List.of(document.numbered(), document.titled(), document.selfContained())) {
            List<Bug> bugs = document.bugs(heads);
            if (bugs.size() > 1 && !document.tellsOneStory(bugs, heads.get(0).meaning() != Meaning.BUG)) {
                return bugs;
            }
        }
        List<Bug> listed = document.listed();
        return listed.size() > 1 && !document.tellsOneStory(listed, true) ? listed : List.of();
    }

    private List<Part> numbered() {
        return parts.stream()
                .filter(part -> part.meaning() == Meaning.BUG && standsFree(part))
                .toList();
    }

    private List<Part> titled() {
        return parts.stream()
                .filter(part -> part.meaning() == Meaning.TITLE
                        && !part.marker().value().isEmpty()
                        && part.marker().level() != Marker.ITEM)
                .filter(part -> Character.isUpperCase(part.marker().name().charAt(0)) && standsFree(part))
                .toList();
    }

    /** Headings that each have a rating or a whole story of their own, or that stand under one such as "Bugs found". */
    private List<Part> selfContained() {
        Map<Part, Set<Meaning>> byOwner = new HashMap<>();
        for (Part part : parts) {
            Part owner = part.parent();
            while (owner != null && !isOwnWording(owner)) {
                owner = owner.parent();
            }
            if (owner != null) {
                byOwner.computeIfAbsent(owner.first(), unused -> EnumSet.noneOf(Meaning.class))
                        .add(part.meaning());
            }
        }
        return parts.stream()
                .filter(part -> isOwnWording(part)
                        && standsFree(part)
                        && !VARIANT.matcher(part.marker().key()).lookingAt())
                .filter(part -> isWhole(byOwner.getOrDefault(part, Set.of()), part))
                .toList();
    }

    private static boolean isWhole(Set<Meaning> own, Part part) {
        Part parent = part.parent();
        boolean listed = parent != null && parent.meaning() == Meaning.BUGS && part.hasText();
        boolean story = own.stream()
                        .filter(meaning -> STORY.contains(meaning) || meaning == Meaning.REMEDY)
                        .count()
                >= 2;
        return listed
                || own.stream().anyMatch(RATINGS::contains)
                || (story && Texts.words(part.marker().key()).size() >= 3);
    }

    private static boolean isOwnWording(Part part) {
        Marker marker = part.marker();
        boolean wordy =
                marker.meaning() != Meaning.OPTION && Texts.words(marker.key()).size() >= 4;
        return marker.level() > 0
                && marker.isHeading()
                && !marker.exact()
                && (marker.meaning() == Meaning.UNKNOWN || wordy);
    }

    private static boolean standsFree(Part part) {
        Part parent = part.parent();
        return parent == null
                || !parent.isWithin(above ->
                        !CONTAINERS.contains(above.meaning()) && above.marker().level() > 1);
    }

    private List<Bug> bugs(List<Part> heads) {
        List<Bug> bugs = new ArrayList<>();
        Set<Part> all = Set.copyOf(heads);
        boolean flat = false;
        for (int at = 0; at < parts.size(); at++) {
            Part head = parts.get(at);
            if (all.contains(head)) {
                int next = at + 1;
                while (next < parts.size()
                        && !all.contains(parts.get(next))
                        && belongs(parts.get(next), head.marker(), flat || bugs.isEmpty())) {
                    flat |= parts.get(next).marker().level() == head.marker().level();
                    next++;
                }
                bugs.add(bug(head, next < parts.size() ? parts.get(next).source() : lineCount));
            }
        }
        return bugs;
    }

    /** In a flat document, a bug's sections have headings of its own level. The first bug shows whether it is one. */
    private static boolean belongs(Part part, Marker head, boolean flat) {
        int level = part.marker().level();
        boolean detail = STORY.contains(part.meaning())
                || part.meaning().isFact()
                || part.meaning() == Meaning.LOG
                || part.marker().key().equals("fix");
        return level > head.level() || (level == head.level() && ((flat && detail) || !head.isHeading()));
    }

    private static Bug bug(Part head, int end) {
        Marker marker = head.marker();
        Part group = head.parent();
        String name = group == null ? "" : group.marker().key();
        String rating = Texts.words(name).size() <= 3 && Priorities.of(name).isPresent() ? name : "";
        if (marker.meaning() == Meaning.TITLE || !marker.value().isEmpty()) {
            return new Bug("", head.source(), 0, end, rating);
        }
        String title =
                marker.meaning() == Meaning.BUG ? COUNTER.matcher(marker.name()).replaceFirst("") : marker.name();
        return new Bug(title, head.source(), marker.span(), end, rating);
    }

    /** The items of a list under a heading such as "Bugs found". */
    private List<Bug> listed() {
        List<Bug> bugs = new ArrayList<>();
        for (int at = 0; at < parts.size(); at++) {
            int end = at + 1 < parts.size() ? parts.get(at + 1).source() : lineCount;
            int start = -1;
            for (Line line :
                    parts.get(at).meaning() == Meaning.BUGS ? parts.get(at).lines() : List.<Line>of()) {
                if (line.isCode() || line.isBlank() || Texts.indent(line.text()) > 0) {
                    continue;
                }
                if (start >= 0) {
                    bugs.add(new Bug("", start, 0, line.source(), ""));
                }
                start = Markdown.ITEM.matcher(line.text()).lookingAt() ? line.source() : -1;
            }
            if (start >= 0) {
                bugs.add(new Bug("", start, 0, end, ""));
            }
        }
        return bugs;
    }

    /** Steps, a cause or a rating outside the bugs make them the facets of one. */
    private boolean tellsOneStory(List<Bug> bugs, boolean byRating) {
        int bug = 0;
        for (Part part : parts) {
            while (bug < bugs.size() - 1 && part.source() >= bugs.get(bug).end()) {
                bug++;
            }
            boolean outside = part.source() < bugs.get(bug).start()
                    || part.source() >= bugs.get(bug).end();
            boolean own = part.marker().level() > 1
                    && (STORY.contains(part.meaning()) || (byRating && RATINGS.contains(part.meaning())));
            if (outside && own) {
                return true;
            }
        }
        return false;
    }
}
