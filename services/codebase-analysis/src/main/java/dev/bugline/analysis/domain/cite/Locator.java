package dev.bugline.analysis.domain.cite;

import dev.bugline.analysis.domain.Role;
import dev.bugline.analysis.domain.SourceFile;
import dev.bugline.analysis.domain.WordSets;
import dev.bugline.analysis.domain.cite.PathMatch.Fit;
import dev.bugline.analysis.domain.index.CodeIndex;
import dev.bugline.events.CitationStatus;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Decides which file of the repository a place means. It would rather say "missing" than name a wrong one. */
public final class Locator {
    /** Most projects have such files, so the name alone does not show that a file has moved. */
    private static final Set<String> COMMON_STEMS = WordSets.of("""
            __init__ __main__ index main mod lib app App Main server client utils util Utils helpers common core base api
            config settings types constants models views urls forms admin tests test setup conf handler errors README""");

    private static final Pattern ABSOLUTE = Pattern.compile("[/\\\\~]|\\w+:");
    private static final Pattern FOLDER = Pattern.compile("[^./\\\\][/\\\\]");

    /** The file is -1 when it is missing or ambiguous. */
    public record Location(CitationStatus status, int file) {
        public boolean found() {
            return file >= 0;
        }
    }

    private static final Location MISSING = new Location(CitationStatus.MISSING, -1);

    private Locator() {}

    public static Location locate(CodeIndex index, Place place) {
        PathMatch match = index.resolver().match(place.path());
        String function = place.function();
        Predicate<Integer> defines = file -> function != null
                && !index.entry(file).document().named(function).isEmpty();
        List<Integer> files =
                prefer(prefer(match.files(), defines), file -> index.entry(file).role() != Role.ASSET);
        if (files.isEmpty()) {
            return MISSING;
        }
        int file = files.get(0);
        boolean nested = FOLDER.matcher(place.path()).find();
        // A bare name, or a file at the root, agrees with any path that ends in that name.
        boolean slight = !nested || !index.entry(file).path().contains("/");
        if (place.library() && (match.fit() != Fit.WHOLE || (slight && !defines.test(file)))) {
            return MISSING;
        }
        boolean elsewhere = ABSOLUTE.matcher(place.path()).lookingAt();
        if (match.fit() == Fit.WHOLE && (elsewhere || !nested || !slight)) {
            return files.size() > 1
                    ? new Location(CitationStatus.AMBIGUOUS, -1)
                    : new Location(CitationStatus.VERIFIED, file);
        }
        if (files.size() > 1 || (place.packaged() && !defines.test(file))) {
            return MISSING;
        }
        if (match.fit() == Fit.FOLDER) {
            return new Location(elsewhere ? CitationStatus.VERIFIED : CitationStatus.MOVED, file);
        }
        boolean telling = function == null
                ? !COMMON_STEMS.contains(SourceFile.stem(index.entry(file).path()))
                : defines.test(file);
        return telling && !place.packaged() ? new Location(CitationStatus.MOVED, file) : MISSING;
    }

    private static List<Integer> prefer(List<Integer> files, Predicate<Integer> wanted) {
        List<Integer> kept = files.size() > 1 ? files.stream().filter(wanted).toList() : files;
        return kept.isEmpty() ? files : kept;
    }
}
