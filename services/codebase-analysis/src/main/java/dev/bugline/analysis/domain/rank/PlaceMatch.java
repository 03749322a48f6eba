package dev.bugline.analysis.domain.rank;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.bugline.analysis.domain.Role;
import dev.bugline.analysis.domain.cite.Locator;
import dev.bugline.analysis.domain.cite.PathMatch;
import dev.bugline.analysis.domain.cite.Place;
import dev.bugline.analysis.domain.index.CodeIndex;
import dev.bugline.events.Citation;
import dev.bugline.events.Remedy;
import dev.bugline.events.Report;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the files that the report points at: by path, as a module, in a trace or in a remedy. */
final class PlaceMatch {
    private static final int MOST_ALIKE = 20;
    private static final double NAME_ONLY = 0.3;

    /**
     * What the author says of a file, with the least score that it earns. These are rules and not fitted: the labelled
     * reports are seldom a diagnosis or a bare trace, and their fixes never change a settings file or a page.
     */
    enum Claim {
        RECOMMENDED_FIX(0.9),
        FIX(0.5),
        TITLE(0.5),
        CRASH(0.5),
        LINE(0.15);

        final double leastScore;

        Claim(double leastScore) {
            this.leastScore = leastScore;
        }
    }

    private final CodeIndex index;
    private final Map<Integer, Claim> claims = new LinkedHashMap<>();
    private final Set<Integer> named = new HashSet<>();
    private final ListMultimap<Integer, Place> frames = ArrayListMultimap.create();
    private final ListMultimap<Integer, Integer> citedLines = ArrayListMultimap.create();

    PlaceMatch(CodeIndex index, Report report, Mentions mentions, Board board) {
        this.index = index;
        paths(mentions, board);
        mentions.modules().forEach(chain -> module(chain, board));
        int depth = 0;
        for (Place frame : Place.frames(report)) {
            Locator.Location location = Locator.locate(index, frame);
            if (location.found()) {
                if (!frames.containsKey(location.file())
                        && index.entry(location.file()).role() != Role.TEST) {
                    depth++;
                    board.raise(Feature.FRAME, location.file(), 1.0 / (depth * depth));
                    if (depth == 1 && report.getMostlyTrace()) {
                        claims.put(location.file(), Claim.CRASH);
                    }
                }
                frames.put(location.file(), frame);
            }
        }
        for (Remedy remedy : report.getRemedies()) {
            boolean chosen = remedy.getRecommended() || report.getRemedies().size() == 1;
            remedy.getFiles().forEach(cited -> cite(cited, chosen ? Claim.RECOMMENDED_FIX : Claim.FIX));
        }
        report.getCitations().stream()
                .filter(cited -> cited.getLine() != null)
                .forEach(cited -> cite(cited, Claim.LINE));
    }

    private void paths(Mentions mentions, Board board) {
        Map<Integer, Double> shares = new HashMap<>();
        Set<Integer> places = new HashSet<>();
        mentions.paths().forEach((path, inTitle) -> {
            PathMatch match = index.resolver().match(path);
            List<Integer> files = match.files();
            if (files.isEmpty() || files.size() > MOST_ALIKE) {
                return;
            }
            boolean sure = match.fit() != PathMatch.Fit.NAME;
            files.forEach(file -> shares.merge(file, (sure ? 1 : NAME_ONLY) / files.size(), Math::max));
            if (sure) {
                places.add(files.get(0));
            }
            if (sure && files.size() == 1) {
                named.add(files.get(0));
                if (inTitle && index.entry(files.get(0)).role() != Role.SOURCE) {
                    claims.put(files.get(0), Claim.TITLE);
                }
            }
        });
        shares.forEach((file, share) -> board.raise(Feature.NAMED, file, share / Math.max(1, places.size())));
    }

    /** The longest start of a dotted name that is a file. */
    private void module(List<String> chain, Board board) {
        for (int length = chain.size(); length >= 2; length--) {
            List<Integer> files = index.resolver().module(chain.subList(0, length));
            files.forEach(file -> board.raise(Feature.MODULE, file, 1.0 / files.size()));
            if (files.size() == 1) {
                named.add(files.get(0));
            }
            if (!files.isEmpty()) {
                return;
            }
        }
    }

    private void cite(Citation cited, Claim claim) {
        Locator.Location location = Locator.locate(index, Place.of(cited));
        if (location.found() && index.entry(location.file()).role() != Role.TEST) {
            claims.merge(location.file(), claim, (left, right) -> left.compareTo(right) <= 0 ? left : right);
            if (cited.getLine() != null) {
                citedLines.put(location.file(), cited.getLine());
            }
        }
    }

    Map<Integer, Claim> claims() {
        return claims;
    }

    /** Whether the report names the file in a way that fits no other. */
    boolean names(int file) {
        return named.contains(file);
    }

    /** Innermost first. */
    List<Place> framesIn(int file) {
        return frames.get(file);
    }

    List<Integer> citedLinesIn(int file) {
        return citedLines.get(file);
    }

    boolean any() {
        return !claims.isEmpty()
                || !frames.isEmpty()
                || named.stream().anyMatch(file -> index.entry(file).role() == Role.SOURCE);
    }
}
