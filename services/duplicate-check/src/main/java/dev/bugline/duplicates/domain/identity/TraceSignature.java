package dev.bugline.duplicates.domain.identity;

import static java.util.Objects.requireNonNullElse;

import dev.bugline.events.Frame;
import dev.bugline.events.Report;
import dev.bugline.events.Thrown;
import dev.bugline.events.Trace;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What stays the same each time one crash occurs. */
final class TraceSignature {
    /** What compilers and proxies number afresh in each build or run. */
    private static final Pattern GENERATED = Pattern.compile(
            "(?<=\\$)(?:Proxy|Lambda/)?(?:0x)?[0-9a-f]*\\d[0-9a-fx/]*|(?<=__|DisplayClass)[\\d_]+|::h[0-9a-f]{16}$");

    /** Release numbers and bundle hashes in a path. "v2" is too short to be one. */
    private static final Pattern BUILD =
            Pattern.compile("(?<![^\\W_])(?:(?=[a-f]*\\d)[0-9a-f]{4,}|v?\\d+(?:\\.\\d+)+|\\d+)(?![^\\W_])|\\?.*");

    /** An exception that only passes on another program's failure. The cause is in that program's output. */
    private static final Pattern RELAYED = Pattern.compile(
            "\\b(?:systemexit|calledprocesserror|command failed|exit(?:ed)? (?:with )?(?:\\w+ )?(?:code|status|value))\\b");

    private static final Pattern STEPS = Pattern.compile("(?m)^ *1[.)].*\\R{1,3} *2[.)]");

    private TraceSignature() {}

    /** Empty unless the report is little more than traces, each with frames. */
    static Optional<String> of(Report report) {
        if (!report.getMostlyTrace() || report.getTraces().isEmpty()) {
            return Optional.empty();
        }
        SortedSet<String> signatures = new TreeSet<>();
        for (Trace trace : report.getTraces()) {
            List<Frame> frames = trace.getChain().stream()
                    .flatMap(thrown -> thrown.getFrames().stream())
                    .toList();
            if (frames.isEmpty()) {
                return Optional.empty();
            }
            signatures.add(signature(trace.getChain().get(trace.getChain().size() - 1), frames, report));
        }
        return Optional.of(String.join("\n\n", signatures));
    }

    private static String signature(Thrown original, List<Frame> frames, Report report) {
        List<Frame> own = frames.stream()
                .filter(frame -> frame.getApplication() && !frame.getTest())
                .toList();
        String message = Masks.of(original.getMessage());
        String signature = original.getType() + "\n" + message + "\n" + places(own.isEmpty() ? frames : own);
        if (RELAYED.matcher(Masks.of(original.getType()) + message).find()) {
            return signature + "\n" + Masks.of(report.getBody());
        }
        // Failed assertions and crashes inside a library look alike whatever their cause. And a person who lists
        // steps tells of a fault for which the trace may be only noise in the log.
        boolean doubtful = own.isEmpty() || STEPS.matcher(report.getBody()).find();
        return doubtful ? signature + "\n" + Masks.of(report.getTitle()) : signature;
    }

    /** A set, because a recursion is cut off at another depth each time. */
    private static String places(List<Frame> frames) {
        NavigableSet<String> folders =
                frames.stream().map(frame -> folder(path(frame))).collect(Collectors.toCollection(TreeSet::new));
        return frames.stream()
                .map(frame -> GENERATED
                                .matcher(requireNonNullElse(frame.getFunction(), ""))
                                .replaceAll("") + " "
                        + BUILD.matcher(file(path(frame), folders)).replaceAll(""))
                .distinct()
                .sorted()
                .collect(Collectors.joining("\n"));
    }

    /**
     * The file with its folder, which tells one views.py from another. A folder that holds other frames' folders may be
     * the checkout itself, whose name differs between machines, so it is left out.
     */
    private static String file(String path, NavigableSet<String> folders) {
        String folder = folder(path);
        boolean top = requireNonNullElse(folders.higher(folder), "").startsWith(folder);
        return path.substring(top ? folder.length() : path.lastIndexOf('/', folder.length() - 2) + 1);
    }

    private static String path(Frame frame) {
        return requireNonNullElse(frame.getPath(), "").replace('\\', '/');
    }

    private static String folder(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }
}
