package dev.bugline.intake.domain.trace;

import com.google.common.collect.Lists;
import dev.bugline.events.Frame;
import dev.bugline.events.Thrown;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Ruby's backtraces, as the interpreter, Rails and RSpec print them. */
final class RubyTraces {
    private static final Pattern FRAME =
            Pattern.compile("(?<!\\S)(\\S+?):(\\d++):in [`']([^']*+)'(?:: (.*?)(?: \\(([A-Z][\\w:]*+)\\))?)?\\s*+$");
    private static final Pattern NAMED_ABOVE = Pattern.compile(
            "(?<![\\w:])([A-Z]\\w*+(?:::\\w++){1,6}+|[A-Z]\\w{0,80}(?:Error|Exception))(?: \\((.*)\\):?|:(.*+))$");
    private static final int MESSAGE_LINES = 6;

    private final List<Thrown> chain = new ArrayList<>();
    private final List<Frame> frames = new ArrayList<>();
    private Header header = Header.MISSING;

    private RubyTraces() {}

    static @Nullable Found read(List<String> lines, int first, int floor) {
        if (frame(lines.get(first)) == null) {
            return null;
        }
        RubyTraces reader = new RubyTraces();
        int end = reader.readFrames(lines, first);
        int start = reader.header.equals(Header.MISSING) ? reader.readHeaderAbove(lines, first, floor) : first;
        if (reader.header.equals(Header.MISSING) && reader.frames.size() < 2) {
            return null;
        }
        reader.close();
        return new Found(Traces.of("ruby", reader.chain), start, end);
    }

    private int readFrames(List<String> lines, int first) {
        int end = first;
        int slack = 0;
        for (int at = first; at < lines.size() && at <= end + slack; at++) {
            Matcher line = frame(lines.get(at));
            if (line == null) {
                end = lines.get(at).endsWith(" levels...") ? at + 1 : end;
                continue;
            }
            Frame frame = Frames.of("ruby", line.group(3), line.group(1), line.group(2));
            boolean names = line.group(4) != null;
            if (names && !header.equals(Header.MISSING)) {
                close();
            }
            // On a terminal, Ruby 2.5 to 2.7 list the frames first, from the outermost.
            List<Frame> outer = names ? List.copyOf(Lists.reverse(frames)) : List.of();
            if (names) {
                header = new Header(line.group(5) == null ? "RuntimeError" : line.group(5), line.group(4), true);
                frames.clear();
            }
            frames.add(frame);
            frames.addAll(outer);
            slack = names ? MESSAGE_LINES : 0;
            end = at + 1;
        }
        return end;
    }

    private int readHeaderAbove(List<String> lines, int first, int floor) {
        for (int at = first - 1; at >= Math.max(floor, first - MESSAGE_LINES); at--) {
            Matcher named = NAMED_ABOVE.matcher(lines.get(at).length() > Traces.MAX_FRAME_LINE ? "" : lines.get(at));
            if (named.find() && !lines.get(at).contains("Failure/Error")) {
                String message = named.group(2) == null ? named.group(3) : named.group(2);
                header = new Header(
                        named.group(1), message.isBlank() && at + 1 < first ? lines.get(at + 1) : message, true);
                return at;
            }
        }
        return first;
    }

    private void close() {
        chain.add(Traces.thrown(header.type(), header.message(), frames));
        frames.clear();
    }

    private static @Nullable Matcher frame(String line) {
        if (line.length() > Traces.MAX_FRAME_LINE || !line.contains(":in ")) {
            return null;
        }
        Matcher frame = FRAME.matcher(line);
        return frame.find() ? frame : null;
    }
}
