package dev.bugline.intake.domain.trace;

import com.google.common.collect.Lists;
import dev.bugline.events.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Python's tracebacks as IPython and Jupyter show them. */
final class NotebookTraces {
    private static final Pattern OPENING = Pattern.compile("(\\w++) {2,}+" + Pattern.quote(PythonTraces.OPENING));
    private static final Pattern PLACE = Pattern.compile("(?:File )?(\\S{1,300}\\.py)(?::\\d++,)? in ([\\w.<>]++)");
    private static final Pattern ARROW = Pattern.compile("-*+> ++(\\d++)");
    private static final int MAX_LINES = 500;

    private NotebookTraces() {}

    static @Nullable Found read(List<String> lines, int start, int floor) {
        if (start < floor || !lines.get(start).endsWith(PythonTraces.OPENING)) {
            return null;
        }
        Matcher opening = OPENING.matcher(lines.get(start).strip());
        if (!opening.matches()) {
            return null;
        }
        String type = opening.group(1);
        List<Frame> frames = new ArrayList<>();
        Matcher place = null;
        for (int at = start + 1; at < Math.min(lines.size(), start + MAX_LINES); at++) {
            String text = lines.get(at).strip();
            Matcher next = PLACE.matcher(text);
            Matcher arrow = ARROW.matcher(text);
            if (text.startsWith(type + ":") || text.equals(type)) {
                String message = text.substring(Math.min(text.length(), type.length() + 1));
                return new Found(
                        Traces.of("python", List.of(Traces.thrown(type, message, Lists.reverse(frames)))),
                        start,
                        at + 1);
            } else if (text.endsWith(PythonTraces.OPENING)) {
                break;
            } else if (next.lookingAt()) {
                place = next;
            } else if (place != null && arrow.lookingAt()) {
                frames.add(Frames.of("python", place.group(2), place.group(1), arrow.group(1)));
                place = null;
            }
        }
        return null;
    }
}
