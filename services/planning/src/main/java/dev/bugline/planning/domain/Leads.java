package dev.bugline.planning.domain;

import com.google.common.collect.Lists;
import dev.bugline.events.Analysis;
import dev.bugline.events.CheckedCitation;
import dev.bugline.events.Citation;
import dev.bugline.events.Frame;
import dev.bugline.events.Lead;
import dev.bugline.events.LeadKind;
import dev.bugline.events.Report;
import dev.bugline.events.Section;
import dev.bugline.events.SectionKind;
import dev.bugline.events.Suspect;
import dev.bugline.events.Thrown;
import dev.bugline.events.Trace;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The few places to read first: those of the fix, of the trace and of the text, and then the ranking's guesses. */
final class Leads {
    private static final int MOST_FRAMES = 3;
    private static final int MOST_CITED = 4;
    private static final int MOST_SUSPECTS = 3;

    /** A suspect with less than this share of the best score is not worth a reader's time. */
    private static final double CLOSE_TO_BEST = 0.1;

    /** The level that the doc of a suspect's score gives. */
    private static final double WORTH_SHOWING = 0.1;

    private final Analysis analysis;
    private final List<Lead> leads = new ArrayList<>();
    private final List<CheckedCitation> taken = new ArrayList<>();
    private final Set<String> paths = new LinkedHashSet<>();
    private final List<String> focus;

    Leads(Report report, Analysis analysis, List<Citation> toChange) {
        this.analysis = analysis;
        List<String> changed = toChange.stream()
                .flatMapToInt(cited -> find(cited::equals).stream())
                .mapToObj(index -> analysis.getCitations().get(index).getPath())
                .distinct()
                .toList();
        // The plan lists its files already, so only a line of one has more to show.
        addCited(toChange.stream().filter(cited -> cited.getLine() != null).toList());
        paths.addAll(changed);
        addFrames(report);
        addCited(citedAsCause(report));
        boolean located = !leads.isEmpty() && report.getSections().stream().anyMatch(Leads::isCause);
        if (changed.isEmpty()) {
            List<Citation> others = outsideOtherFixes(report);
            addCited(others.stream().filter(cited -> cited.getLine() != null).toList());
            if (!located) {
                addSuspects();
            }
            // Last, since a file that is named in passing is a weaker lead, and as a suspect it has its function.
            addCited(others.stream().filter(cited -> cited.getLine() == null).toList());
        }
        focus = changed.isEmpty() ? paths.stream().limit(1).toList() : changed;
    }

    List<Lead> all() {
        return List.copyOf(leads);
    }

    /** The files that the fix changes, or else that of the first lead. */
    List<String> focus() {
        return focus;
    }

    private static boolean isCause(Section section) {
        return section.getKind() == SectionKind.CAUSE;
    }

    private static List<Citation> citedAsCause(Report report) {
        List<Section> causes =
                report.getSections().stream().filter(Leads::isCause).toList();
        return report.getCitations().stream()
                .filter(cited -> causes.stream().anyMatch(cause -> names(cause.getText(), cited)))
                .toList();
    }

    private static boolean names(String text, Citation cited) {
        return text.contains(cited.getPath()) && text.contains(Objects.toString(cited.getLine(), ""));
    }

    /** Called when the chosen fix has no file to show, so any remedy's file is another fix's. */
    private static List<Citation> outsideOtherFixes(Report report) {
        Set<Citation> ofRemedies = report.getRemedies().stream()
                .flatMap(remedy -> remedy.getFiles().stream())
                .collect(Collectors.toSet());
        return report.getCitations().stream()
                .filter(cited -> !ofRemedies.contains(cited))
                .toList();
    }

    private void addCited(List<Citation> citations) {
        for (Citation citation : citations) {
            if (count(LeadKind.CITED) == MOST_CITED) {
                return;
            }
            find(citation::equals).ifPresent(index -> add(LeadKind.CITED, index));
        }
    }

    /** From the deepest exception of the first trace that reaches the repository. */
    private void addFrames(Report report) {
        if (analysis.getCitations().isEmpty()) {
            return;
        }
        for (Trace trace : report.getTraces()) {
            for (Thrown thrown : Lists.reverse(trace.getChain())) {
                List<Integer> found = thrown.getFrames().stream()
                        .filter(frame -> frame.getPath() != null)
                        .flatMapToInt(frame -> find(cited -> isAt(cited, frame)).stream())
                        .distinct()
                        .limit(MOST_FRAMES)
                        .boxed()
                        .toList();
                for (int depth = 0; depth < found.size(); depth++) {
                    add(depth == 0 ? LeadKind.INNERMOST_FRAME : LeadKind.CALLER, found.get(depth));
                }
                if (!found.isEmpty()) {
                    return;
                }
            }
        }
    }

    private static boolean isAt(Citation cited, Frame frame) {
        return Objects.equals(cited.getLine(), frame.getLine())
                && cited.getPath().equals(frame.getPath());
    }

    private void addSuspects() {
        List<Suspect> suspects = analysis.getSuspects();
        for (int index = 0; index < Math.min(suspects.size(), MOST_SUSPECTS); index++) {
            Suspect suspect = suspects.get(index);
            if (suspect.getScore() >= Math.max(WORTH_SHOWING, suspects.get(0).getScore() * CLOSE_TO_BEST)
                    && paths.add(suspect.getPath())) {
                leads.add(lead(LeadKind.SUSPECT, index));
            }
        }
    }

    /** The first checked citation that matches and whose file is in the repository. */
    private OptionalInt find(Predicate<Citation> test) {
        List<CheckedCitation> checked = analysis.getCitations();
        return IntStream.range(0, checked.size())
                .filter(index -> checked.get(index).getPath() != null
                        && test.test(checked.get(index).getCited()))
                .findFirst();
    }

    private void add(LeadKind kind, int index) {
        CheckedCitation checked = analysis.getCitations().get(index);
        boolean known = checked.getLine() == null
                ? paths.contains(checked.getPath())
                : taken.stream().anyMatch(earlier -> covers(earlier, checked));
        if (!known) {
            taken.add(checked);
            paths.add(checked.getPath());
            leads.add(lead(kind, index));
        }
    }

    private static boolean covers(CheckedCitation earlier, CheckedCitation later) {
        return Objects.equals(earlier.getPath(), later.getPath())
                && later.getLine() != null
                && earlier.getLine() != null
                && later.getLine() >= earlier.getLine()
                && later.getLine() <= Objects.requireNonNullElse(earlier.getEndLine(), earlier.getLine());
    }

    private long count(LeadKind kind) {
        return leads.stream().filter(lead -> lead.getKind() == kind).count();
    }

    private static Lead lead(LeadKind kind, int index) {
        return Lead.newBuilder().setKind(kind).setIndex(index).build();
    }
}
