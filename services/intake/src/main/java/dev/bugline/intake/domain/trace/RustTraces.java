package dev.bugline.intake.domain.trace;

import dev.bugline.events.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Rust's panics, with the message before the place or, since Rust 1.73, after it, and with or without a backtrace. */
final class RustTraces {
    private static final String PANICKED = "panicked at ";
    private static final String PLACE = "(\\S.{0,300}?):(\\d++)(?::\\d++)?+";
    private static final Pattern PLACE_FIRST = Pattern.compile(PLACE + ":(?: (.*+))?");
    private static final Pattern PLACE_LAST = Pattern.compile("', " + PLACE);
    private static final Pattern CALL =
            Pattern.compile("\\d++: ++(?:0x\\p{XDigit}++ - )?+(.+?)(?:::h\\p{XDigit}{16})?");
    private static final Pattern CALL_PLACE = Pattern.compile("at " + PLACE);
    private static final int MESSAGE_LINES = 10;

    private final List<String> lines;
    private final String prefix;
    private final List<Frame> frames = new ArrayList<>();

    private RustTraces(List<String> lines, String prefix) {
        this.lines = lines;
        this.prefix = prefix;
    }

    static @Nullable Found read(List<String> lines, int start, int floor) {
        String line = lines.get(start);
        int column = line.indexOf(PANICKED);
        if (column < 0 || start < floor) {
            return null;
        }
        int thread = line.lastIndexOf("thread '", column);
        RustTraces reader = new RustTraces(lines, line.substring(0, thread < 0 ? column : thread));
        String rest = line.substring(column + PANICKED.length());
        return rest.startsWith("'") ? reader.readMessageFirst(start, rest) : reader.readPlaceFirst(start, rest);
    }

    private @Nullable Found readMessageFirst(int start, String rest) {
        StringBuilder message = new StringBuilder();
        for (int at = start; at < Math.min(lines.size(), start + MESSAGE_LINES); at++) {
            String text = at == start ? rest.substring(1) : content(at);
            int close = text.lastIndexOf("', ");
            Matcher place = PLACE_LAST.matcher(text.substring(Math.max(0, close)));
            if (place.matches()) {
                return finish(start, at + 1, message.append(text, 0, close).toString(), place);
            }
            message.append(text).append('\n');
        }
        return null;
    }

    private @Nullable Found readPlaceFirst(int start, String rest) {
        Matcher place = PLACE_FIRST.matcher(rest);
        if (!place.matches()) {
            return null;
        }
        if (place.group(3) != null || start + 1 == lines.size() || Traces.isFence(lines.get(start + 1))) {
            return finish(start, start + 1, Objects.toString(place.group(3), ""), place);
        }
        StringBuilder message = new StringBuilder(content(start + 1));
        int end = start + 2;
        while (end < lines.size()
                && (content(end).startsWith("left:") || content(end).startsWith("right:"))) {
            message.append('\n').append(content(end++));
        }
        return finish(start, end, message.toString(), place);
    }

    private Found finish(int start, int afterMessage, String message, Matcher place) {
        int end = readBacktrace(afterMessage);
        Frame origin = Frames.of("rust", null, place.group(1), place.group(2));
        boolean listed = frames.stream()
                .anyMatch(frame -> frame.getPath() != null
                        && frame.getPath().endsWith(place.group(1))
                        && Objects.equals(frame.getLine(), origin.getLine()));
        if (!listed) {
            frames.add(0, origin);
        }
        return new Found(Traces.of("rust", List.of(Traces.thrown("panic", message, frames))), start, end);
    }

    private int readBacktrace(int from) {
        int at = from;
        boolean listing = false;
        for (; at < lines.size() && lines.get(at).length() <= Traces.MAX_FRAME_LINE; at++) {
            String text = content(at);
            Matcher call = CALL.matcher(text);
            if (listing && call.matches()) {
                Matcher place = CALL_PLACE.matcher(at + 1 < lines.size() ? content(at + 1) : "");
                boolean placed = place.matches();
                Frame frame = Frames.of(
                        "rust", call.group(1), placed ? place.group(1) : null, placed ? place.group(2) : null);
                if (frame.getApplication() || !frames.isEmpty()) {
                    frames.add(frame);
                }
            } else if (text.equals("stack backtrace:")) {
                listing = true;
            } else if (!text.startsWith("note: ") && !(listing && text.startsWith("at "))) {
                break;
            }
        }
        return at;
    }

    private String content(int at) {
        return LogLines.after(prefix, lines.get(at)).strip();
    }
}
