package dev.bugline.duplicates.domain.identity;

import static java.util.Objects.requireNonNullElse;

import dev.bugline.events.Frame;
import dev.bugline.events.Report;
import dev.bugline.events.Thrown;
import dev.bugline.events.Trace;
import java.util.List;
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
        return frames.stream().map(TraceSignature::place).distinct().sorted().collect(Collectors.joining("\n"));
    }

    /** The file with its folder: more differs between machines, and less would confuse one views.py with another. */
    private static String place(Frame frame) {
        String function =
                GENERATED.matcher(requireNonNullElse(frame.getFunction(), "")).replaceAll("");
        String path = requireNonNullElse(frame.getPath(), "").replace('\\', '/');
        String file = path.substring(path.lastIndexOf('/', path.lastIndexOf('/') - 1) + 1);
        return function + " " + BUILD.matcher(file).replaceAll("");
    }
}
