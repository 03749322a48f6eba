package dev.bugline.intake.domain.trace;

import com.google.common.collect.Lists;
import dev.bugline.events.Frame;
import dev.bugline.events.Thrown;
import dev.bugline.intake.domain.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Python's tracebacks. They run from the original cause and from the outermost frame, so both are turned round. */
final class PythonTraces {
    static final String OPENING = "Traceback (most recent call last)";
    static final Pattern EXCEPTION = Pattern.compile("([A-Za-z_][\\w.]*+(?:<locals>[\\w.]*+)?)(?::(?: (.*+))?)?");

    private static final String FILE = "File \"";
    private static final Pattern FRAME = Pattern.compile("File \"([^\"]++)\", line (\\d++)(?:,? in (.++))?");
    private static final Pattern SURE_EXCEPTION =
            Pattern.compile("[\\w.]*(?:Error|Exception|Warning|Exit|Interrupt)(?::|$)");
    private static final int MESSAGE_LINES = 12;
    private static final int CUT_LINES = 4;

    private final List<String> lines;
    private final String prefix;
    private final List<Thrown> chain = new ArrayList<>();

    private PythonTraces(List<String> lines, String prefix) {
        this.lines = lines;
        this.prefix = prefix;
    }

    static @Nullable Found read(List<String> lines, int at, int floor) {
        boolean opened = lines.get(at).contains(OPENING);
        int first = opened ? at + 1 : at;
        if (opened && first < lines.size() && lines.get(first).isBlank()) {
            first++;
        }
        int file = first < lines.size() && first >= floor ? lines.get(first).indexOf(FILE) : -1;
        if (file < 0) {
            return opened ? withoutFrames(lines, at) : null;
        }
        PythonTraces reader = new PythonTraces(lines, lines.get(first).substring(0, file));
        int end = reader.readOne(first);
        if (reader.chain.isEmpty()) {
            return null;
        }
        for (int next = reader.nextInChain(end); next > 0; next = reader.nextInChain(end)) {
            end = reader.readOne(next);
        }
        return new Found(Traces.of("python", Lists.reverse(reader.chain)), at, end);
    }

    /** People cut the frames out and leave "...". */
    private static @Nullable Found withoutFrames(List<String> lines, int opening) {
        for (int at = opening + 1;
                at < Math.min(lines.size(), opening + CUT_LINES)
                        && !lines.get(at).contains(FILE);
                at++) {
            Matcher exception = EXCEPTION.matcher(lines.get(at).strip());
            if (exception.matches() && isSure(exception.group())) {
                Thrown thrown = Traces.thrown(exception.group(1), Objects.toString(exception.group(2), ""), List.of());
                return new Found(Traces.of("python", List.of(thrown)), opening, at + 1);
            }
        }
        return null;
    }

    private int readOne(int first) {
        List<Frame> frames = new ArrayList<>();
        int end = first;
        int frameIndent = 0;
        int lastFrame = first;
        for (int at = first; at < lines.size() && at <= end + 1; at++) {
            String line = content(at);
            String text = line.strip();
            Matcher frame = FRAME.matcher(text);
            Matcher exception = EXCEPTION.matcher(text);
            boolean source = Texts.indent(line) > frameIndent;
            if (text.length() <= Traces.MAX_FRAME_LINE && frame.matches()) {
                frames.add(Frames.of("python", frame.group(3), frame.group(1), frame.group(2)));
                frameIndent = Texts.indent(line);
                lastFrame = at;
            } else if (text.isEmpty()) {
                continue;
            } else if (frames.isEmpty() || (Traces.isFence(line) && !source)) {
                break;
            } else if (!source
                    && exception.matches()
                    && (at > lastFrame + 1 || Texts.indent(line) < frameIndent || isSure(text))) {
                add(exception.group(1), exception.group(2), frames);
                return at + 1;
            } else if (!source && at > lastFrame + 1 && !isFiller(text)) {
                break;
            }
            end = at + 1;
        }
        if (frames.size() > 1
                || (frames.size() == 1 && first > 0 && lines.get(first - 1).contains(OPENING))) {
            add(Traces.UNKNOWN_TYPE, null, frames);
        }
        return end;
    }

    private static boolean isSure(String text) {
        return SURE_EXCEPTION.matcher(Texts.shorten(text, 200)).lookingAt();
    }

    private static boolean isFiller(String text) {
        return text.startsWith("[Previous line")
                || text.chars().allMatch(character -> "^~.[] ".indexOf(character) >= 0);
    }

    private void add(String type, @Nullable String message, List<Frame> frames) {
        chain.add(Traces.thrown(type, message == null ? "" : message, Lists.reverse(frames)));
    }

    /** The first frame of the traceback that is chained to the one that ends here, or -1. */
    private int nextInChain(int end) {
        boolean chained = false;
        for (int at = end; at < Math.min(lines.size(), end + MESSAGE_LINES); at++) {
            String line = lines.get(at);
            if (line.contains(OPENING)) {
                return chained ? at + 1 : -1;
            }
            chained |= line.contains("During handling of the above exception") || line.contains("was the direct cause");
        }
        return -1;
    }

    private String content(int at) {
        return LogLines.after(prefix, lines.get(at));
    }
}
