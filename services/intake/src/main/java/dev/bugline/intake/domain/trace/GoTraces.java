package dev.bugline.intake.domain.trace;

import dev.bugline.events.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Go's panics. The frames are those of the first goroutine, which is the one that failed. */
final class GoTraces {
    private static final String GOROUTINE = "goroutine ";
    private static final Pattern STATE = Pattern.compile("goroutine \\d++ [^\\[]{0,80}+\\[[^]]++]:");
    private static final Pattern PANIC =
            Pattern.compile("(panic|fatal error)(?: serving \\S++| recovered:?+|:) ?(.*+)");
    private static final Pattern PLACE = Pattern.compile("(.+\\.(?:go|s)):(\\d++)(?: .*+)?");
    private static final int MESSAGE_LINES = 12;

    private GoTraces() {}

    static @Nullable Found read(List<String> lines, int state, int floor) {
        int column = lines.get(state).endsWith("]:") ? lines.get(state).lastIndexOf(GOROUTINE) : -1;
        if (column < 0 || !STATE.matcher(lines.get(state).substring(column)).matches()) {
            return null;
        }
        String prefix = lines.get(state).substring(0, column);
        List<Frame> frames = new ArrayList<>();
        int end = readGoroutine(lines, prefix, state + 1, frames);
        if (frames.isEmpty()) {
            return null;
        }
        while (end + 1 < lines.size()
                && STATE.matcher(LogLines.after(prefix, lines.get(end + 1)).strip())
                        .matches()) {
            end = readGoroutine(lines, prefix, end + 2, new ArrayList<>());
        }
        int start = state;
        String type = Traces.UNKNOWN_TYPE;
        String message = "";
        // A panic that was recovered and raised again is listed below the original.
        for (int at = state - 1;
                at >= Math.max(floor, state - MESSAGE_LINES) && (start == state || at == start - 1);
                at--) {
            Matcher panic = PANIC.matcher(lines.get(at));
            if (panic.find()) {
                start = at;
                type = panic.group(1);
                message = panic.group(2).replaceFirst(" \\[recovered[a-z, ]{0,20}]$", "");
            }
        }
        return new Found(Traces.of("go", List.of(Traces.thrown(type, message, frames))), start, end);
    }

    private static int readGoroutine(List<String> lines, String prefix, int first, List<Frame> frames) {
        int at = first;
        for (; at + 1 < lines.size() && lines.get(at + 1).length() <= Traces.MAX_FRAME_LINE; at += 2) {
            Matcher place =
                    PLACE.matcher(LogLines.after(prefix, lines.get(at + 1)).strip());
            if (!place.matches()) {
                break;
            }
            String function = function(LogLines.after(prefix, lines.get(at)).strip());
            if (function.equals("panic") || function.equals("runtime.gopanic")) {
                // All before it is the machinery that recovered and printed the panic.
                frames.clear();
            } else {
                frames.add(Frames.of("go", function, place.group(1), place.group(2)));
            }
        }
        return at;
    }

    private static String function(String call) {
        if (call.startsWith("created by ")) {
            return call.substring("created by ".length()).replaceFirst(" in goroutine \\d++$", "");
        }
        return call.endsWith(")") ? call.substring(0, Math.max(0, call.lastIndexOf('('))) : call;
    }
}
