package dev.bugline.intake.domain.trace;

import dev.bugline.events.Frame;
import dev.bugline.events.Thrown;
import dev.bugline.events.Trace;
import dev.bugline.intake.domain.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Finds stack traces, and keeps them to a size that an event can carry. */
public final class Traces {
    /** The type of an exception whose line is missing from the trace. */
    public static final String UNKNOWN_TYPE = "unknown";

    /** No runtime writes a frame this long, so longer lines are never matched against a frame's pattern. */
    static final int MAX_FRAME_LINE = 1000;

    private static final int MAX_MESSAGE = 1000;
    private static final int MAX_CHAIN = 10;
    private static final int INNERMOST_FRAMES = 50;
    private static final int MAX_FRAMES = 100;

    /** Reads the trace that a line belongs to, if the line is one by which this runtime is known. */
    private interface Reader {
        @Nullable
        Found read(List<String> lines, int at, int floor);
    }

    private static final List<Reader> READERS = List.of(
            AtTraces::read,
            PythonTraces::read,
            NotebookTraces::read,
            PytestTraces::read,
            GoTraces::read,
            RustTraces::read,
            RubyTraces::read);

    private Traces() {}

    public static List<Found> in(List<String> lines) {
        List<Found> traces = new ArrayList<>();
        int floor = 0;
        int at = 0;
        while (at < lines.size()) {
            Found found = lines.get(at).length() < 5 ? null : readAt(lines, at, floor);
            if (found != null) {
                traces.add(found);
                floor = found.end();
            }
            at = Math.max(at + 1, floor);
        }
        return traces;
    }

    private static @Nullable Found readAt(List<String> lines, int at, int floor) {
        for (Reader reader : READERS) {
            Found found = reader.read(lines, at, floor);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    /** The chain runs from the outermost exception to the original cause, and a long one loses its middle. */
    public static Trace of(String runtime, List<Thrown> chain) {
        List<Thrown> kept = new ArrayList<>(chain.subList(0, Math.min(chain.size() - 1, MAX_CHAIN - 1)));
        kept.add(chain.get(chain.size() - 1));
        return Trace.newBuilder().setRuntime(runtime).setChain(kept).build();
    }

    /** The frames run from the innermost. Far from it, only the application's are kept. */
    public static Thrown thrown(String type, String message, List<Frame> frames) {
        List<Frame> kept = new ArrayList<>();
        for (int at = 0; at < frames.size() && kept.size() < MAX_FRAMES; at++) {
            if (at < INNERMOST_FRAMES || frames.get(at).getApplication()) {
                kept.add(frames.get(at));
            }
        }
        return Thrown.newBuilder()
                .setType(Texts.shorten(type, MAX_MESSAGE))
                .setMessage(Texts.shorten(message.strip(), MAX_MESSAGE))
                .setFrames(kept)
                .build();
    }

    /** The trace with its names, messages and frames changed. */
    public static Trace map(
            Trace trace, UnaryOperator<String> name, UnaryOperator<String> message, UnaryOperator<Frame> frame) {
        return of(
                name.apply(trace.getRuntime()),
                trace.getChain().stream()
                        .map(one -> thrown(
                                name.apply(one.getType()),
                                message.apply(one.getMessage()),
                                one.getFrames().stream().map(frame).toList()))
                        .toList());
    }

    public static Thrown cause(Trace trace) {
        return trace.getChain().get(trace.getChain().size() - 1);
    }

    /** The original cause in one line, such as "KeyError: 'north-7'". */
    public static String headline(Trace trace) {
        Thrown cause = cause(trace);
        String message = Texts.oneLine(cause.getMessage());
        if (cause.getType().equals(UNKNOWN_TYPE)) {
            return cause.getFrames().stream()
                    .filter(frame -> frame.getApplication() && frame.getFunction() != null)
                    .map(frame -> "Failure in " + frame.getFunction())
                    .findFirst()
                    .orElse("Stack trace without an exception");
        }
        String type = cause.getType().substring(cause.getType().lastIndexOf('.') + 1);
        if (!message.isEmpty()) {
            return type + ": " + message;
        }
        return cause.getFrames().stream()
                .filter(frame -> frame.getApplication() && frame.getFunction() != null)
                .map(frame -> type + " in " + frame.getFunction())
                .findFirst()
                .orElse(type);
    }

    static boolean isFence(String line) {
        int start = Texts.indent(line);
        return line.startsWith("```", start) || line.startsWith("~~~", start);
    }
}
