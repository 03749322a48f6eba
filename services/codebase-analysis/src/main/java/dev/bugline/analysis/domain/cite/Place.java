package dev.bugline.analysis.domain.cite;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.bugline.events.Citation;
import dev.bugline.events.Frame;
import dev.bugline.events.Report;
import dev.bugline.events.Thrown;
import dev.bugline.events.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A citation or a frame, with what helps to find it.
 *
 * @param path the cited path, which for a Java frame gains its package's folders
 * @param function the plain name of a frame's function
 * @param library whether intake took the frame for a library's, which the repository itself may be
 */
public record Place(Citation cited, String path, @Nullable String function, boolean library) {
    private static final int MOST_FRAMES = 200;
    private static final Splitter PARTS = Splitter.on(CharMatcher.anyOf(".:$#")).omitEmptyStrings();

    /** What runtimes put in the place of a function that has no name. */
    private static final Set<String> UNNAMED = Set.of("exports", "lambda", "anonymous");

    public static Place of(Citation cited) {
        return new Place(cited, cited.getPath(), null, false);
    }

    /** The frames that name a file: the original cause's first, and the innermost first. */
    public static List<Place> frames(Report report) {
        List<Place> places = new ArrayList<>();
        for (Trace trace : report.getTraces()) {
            for (Thrown thrown : Lists.reverse(trace.getChain())) {
                thrown.getFrames().stream()
                        .filter(frame -> frame.getPath() != null)
                        .limit(MOST_FRAMES - places.size())
                        .map(frame -> of(frame, trace.getRuntime()))
                        .forEachOrdered(places::add);
            }
        }
        return places;
    }

    private static Place of(Frame frame, String runtime) {
        String path = Objects.requireNonNull(frame.getPath());
        Citation cited =
                Citation.newBuilder().setPath(path).setLine(frame.getLine()).build();
        List<String> parts = frame.getFunction() == null ? List.of() : PARTS.splitToList(frame.getFunction());
        String folders = "";
        if (runtime.equals("java") && !path.contains("/")) {
            for (int part = 0;
                    part < parts.size() - 2
                            && Character.isLowerCase(parts.get(part).charAt(0));
                    part++) {
                folders += parts.get(part) + "/";
            }
        }
        String last = parts.isEmpty() ? "" : parts.get(parts.size() - 1);
        boolean named = !last.isEmpty()
                && Character.isJavaIdentifierStart(last.charAt(0))
                && last.chars().allMatch(Character::isJavaIdentifierPart)
                && !UNNAMED.contains(last);
        return new Place(cited, folders + path, named ? last : null, !frame.getApplication());
    }

    /** A report on a subfolder may give paths from the repository's root. */
    Place within(String prefix) {
        return path.startsWith(prefix) ? new Place(cited, path.substring(prefix.length()), function, library) : this;
    }

    /** Whether the path says where the file is in its package, so that no other folder will do. */
    boolean packaged() {
        return path.length() > cited.getPath().length() && path.endsWith(".java");
    }
}
