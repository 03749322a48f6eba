package dev.bugline.intake.domain.trace;

import com.google.common.collect.Lists;
import dev.bugline.events.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Python's tracebacks as pytest shows them: source, a "path:line:" for each frame, and the exception behind "E". */
final class PytestTraces {
    private static final String MARK = "E  ";
    private static final Pattern PLACE = Pattern.compile("(\\S{1,300}\\.py):(\\d++):(?: in (\\S++)| (\\w++))?\\s*+");
    private static final Pattern DEFINITION = Pattern.compile(" {4}(?:async )?def (\\w++)\\(");
    private static final int MAX_LINES = 600;

    private PytestTraces() {}

    static @Nullable Found read(List<String> lines, int marked, int floor) {
        if (!lines.get(marked).startsWith(MARK) || (marked > floor && isMarked(lines.get(marked - 1)))) {
            return null;
        }
        int top = marked;
        while (top > Math.max(floor, marked - MAX_LINES) && !startsFailure(lines.get(top - 1))) {
            top--;
        }
        int end = marked;
        while (end < lines.size() && isMarked(lines.get(end))) {
            end++;
        }
        // In the long style the innermost frame comes after the exception, and names its type.
        Matcher closing = PLACE.matcher(end + 1 < lines.size() && lines.get(end).isBlank() ? lines.get(end + 1) : "");
        String type = closing.matches() ? closing.group(4) : null;
        end += type == null ? 0 : 2;

        List<Frame> frames = new ArrayList<>();
        int start = marked;
        String function = null;
        for (int at = top; at < end; at++) {
            Matcher definition = DEFINITION.matcher(lines.get(at));
            Matcher place = PLACE.matcher(lines.get(at));
            if (function == null && definition.lookingAt()) {
                function = definition.group(1);
                start = Math.min(start, at);
            } else if (place.matches()) {
                frames.add(Frames.of(
                        "python", place.group(3) == null ? function : place.group(3), place.group(1), place.group(2)));
                function = null;
                start = Math.min(start, at);
            }
        }
        if (frames.isEmpty()) {
            return null;
        }
        String message = lines.get(marked).substring(1).strip();
        Matcher exception = PythonTraces.EXCEPTION.matcher(message);
        if (exception.matches()) {
            type = exception.group(1);
            message = exception.group(2) == null ? "" : exception.group(2);
        }
        String named = type == null ? "AssertionError" : type;
        return new Found(
                Traces.of("python", List.of(Traces.thrown(named, message, Lists.reverse(frames)))), start, end);
    }

    private static boolean isMarked(String line) {
        return line.startsWith(MARK) || line.equals("E");
    }

    private static boolean startsFailure(String line) {
        return line.startsWith("___") || line.startsWith("===") || Traces.isFence(line) || isMarked(line);
    }
}
