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
            signatures.add(signature(trace.getChain().get(trace.getChain().size() - 1), frames, report.getTitle()));
        }
        return Optional.of(String.join("\n\n", signatures));
    }

    /**
     * With no frame of the application, as in a failed assertion or a crash inside a library, many faults look alike.
     * Then every frame and the title must agree too.
     */
    private static String signature(Thrown original, List<Frame> frames, String title) {
        List<Frame> own = frames.stream()
                .filter(frame -> frame.getApplication() && !frame.getTest())
                .toList();
        String way = own.isEmpty() ? Masks.of(title) + "\n" + places(frames) : places(own);
        return original.getType() + "\n" + Masks.of(original.getMessage()) + "\n" + way;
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
