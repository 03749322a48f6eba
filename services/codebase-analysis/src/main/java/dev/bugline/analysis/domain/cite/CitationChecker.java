package dev.bugline.analysis.domain.cite;

import com.google.common.base.Ascii;
import dev.bugline.analysis.domain.Codebase;
import dev.bugline.analysis.domain.Commit;
import dev.bugline.analysis.domain.cite.Locator.Location;
import dev.bugline.analysis.domain.index.CodeIndex;
import dev.bugline.events.CheckedCitation;
import dev.bugline.events.Citation;
import dev.bugline.events.CitationStatus;
import dev.bugline.events.CommitNote;
import dev.bugline.events.Report;
import dev.bugline.platform.domain.scrub.Scrubber;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** Checks a report's citations, its remedies' files and its frames against a commit. */
public final class CitationChecker {
    private static final int MOST_CITATIONS = 60;

    /** Only the first lines that are found get an excerpt, and their commits. */
    private static final int MOST_EXCERPTS = 10;

    private static final int MOST_BLAMED = 5;
    private static final int LONGEST_SUBJECT = 120;

    private final Codebase codebase;
    private final Scrubber scrubber;

    public CitationChecker(Codebase codebase, Scrubber scrubber) {
        this.codebase = codebase;
        this.scrubber = scrubber;
    }

    public List<CheckedCitation> check(Report report) {
        List<Place> frames = Place.frames(report);
        List<Place> places = new ArrayList<>();
        report.getCitations().forEach(cited -> places.add(Place.of(cited)));
        report.getRemedies().forEach(remedy -> remedy.getFiles().forEach(cited -> places.add(Place.of(cited))));
        places.addAll(frames);
        List<CheckedCitation> checked = new ArrayList<>();
        Set<Citation> seen = new HashSet<>();
        int lines = 0;
        for (Place written : places) {
            if (checked.size() == MOST_CITATIONS || seen.contains(written.cited())) {
                continue;
            }
            // The text may repeat a frame, which knows more.
            Place place = frames.stream()
                    .filter(frame -> !frame.library() && frame.cited().equals(written.cited()))
                    .findFirst()
                    .orElse(written);
            Location location = Locator.locate(codebase.index(), place.within(codebase.prefix()));
            if (location.found() || !place.library()) {
                CheckedCitation result = check(place, location, report.getBody(), lines);
                lines += result.getLine() == null ? 0 : 1;
                seen.add(place.cited());
                checked.add(result);
            }
        }
        return checked;
    }

    private CheckedCitation check(Place place, Location location, String body, int linesBefore) {
        CheckedCitation.Builder result =
                CheckedCitation.newBuilder().setCited(place.cited()).setStatus(location.status());
        if (!location.found()) {
            return result.build();
        }
        CodeIndex.Entry entry = codebase.index().entry(location.file());
        result.setPath(entry.path()).setPermalink(codebase.permalinks().to(entry.path(), null, null));
        Integer cited = place.cited().getLine();
        Optional<List<String>> content =
                cited == null ? Optional.empty() : codebase.contents().lines(entry.file());
        if (cited == null || content.isEmpty()) {
            return result.build();
        }
        List<String> lines = content.get();
        OptionalInt found = LineCheck.find(place, cited, lines, entry.document(), body);
        if (found.isEmpty()) {
            LineCheck.missingFunction(place, entry.document())
                    .map(scrubber::scrub)
                    .ifPresent(result::setMissingFunction);
            return result.setStatus(CitationStatus.LINE_MISSING).build();
        }
        int line = found.getAsInt();
        Integer citedEnd = place.cited().getEndLine();
        int end = citedEnd == null ? line : Math.max(line, Math.min(citedEnd, lines.size()));
        Integer endLine = end > line ? end : null;
        result.setStatus(line == cited ? location.status() : CitationStatus.MOVED)
                .setLine(line)
                .setEndLine(endLine)
                .setPermalink(codebase.permalinks().to(entry.path(), line, endLine));
        entry.document()
                .functionAt(line)
                .ifPresent(symbol -> result.setFunction(scrubber.scrub(symbol.qualifiedName())));
        if (linesBefore < MOST_EXCERPTS) {
            result.setExcerpt(Excerpts.around(entry, lines, line, end, scrubber));
        }
        if (linesBefore < MOST_BLAMED) {
            Blame blame = new Blame(codebase.index().history(), codebase.contents());
            result.setCommits(
                    blame.of(entry.file(), line, end).stream().map(this::note).toList());
        }
        return result.build();
    }

    private CommitNote note(Commit commit) {
        return CommitNote.newBuilder()
                .setId(commit.id())
                .setSubject(Ascii.truncate(scrubber.scrub(commit.subject()), LONGEST_SUBJECT, "…"))
                .setAuthor(scrubber.scrub(commit.author()))
                .setAt(commit.at())
                .build();
    }
}
