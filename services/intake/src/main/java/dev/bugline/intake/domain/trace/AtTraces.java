package dev.bugline.intake.domain.trace;

import com.google.common.base.Splitter;
import dev.bugline.events.Frame;
import dev.bugline.events.Thrown;
import dev.bugline.intake.domain.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Traces of Java, Node and .NET: an exception's line, its "at" frames, then its causes. */
final class AtTraces {
    private static final int MESSAGE_LINES = 30;
    private static final int PROPERTY_LINES = 12;
    private static final String INNER = "--->";
    private static final Pattern CAUSE = Pattern.compile("(?:Caused by|\\[cause]|cause): ");
    private static final Pattern ELISION =
            Pattern.compile("(?:\\.\\.\\.|…) ?(?:\\d|$)|at \\S++$|at .{0,300}\\)$|--- .{5,120} ---$");
    private static final Pattern INNER_END = Pattern.compile("--- .{0,60}(?:inner|interna)");

    private final List<String> lines;
    private final String prefix;
    private final List<Header> headers = new ArrayList<>();
    private final List<List<Frame>> frames = new ArrayList<>();
    private int current;

    private AtTraces(List<String> lines, String prefix) {
        this.lines = lines;
        this.prefix = prefix;
    }

    static @Nullable Found read(List<String> lines, int at, int floor) {
        AtFrame first = AtFrame.of(lines.get(at));
        if (first == null) {
            return null;
        }
        AtTraces reader = new AtTraces(lines, first.prefix());
        int start = reader.readHeaders(at, floor);
        int end = reader.readFrames(at);
        boolean headless = reader.headers.get(0).equals(Header.MISSING);
        // One frame in a sentence, as in "it fails at a.B.c(B.java:9)", is a citation.
        boolean sentence = !first.prefix().isBlank() && start == at && !LogLines.isLogged(lines.get(at));
        if (end == at + 1 && (headless || sentence)) {
            return null;
        }
        List<Thrown> chain = new ArrayList<>();
        for (int index = 0; index < reader.headers.size(); index++) {
            Header header = reader.headers.get(index);
            chain.add(Traces.thrown(header.type(), header.message(), reader.frames.get(index)));
        }
        return new Found(Traces.of(first.runtime(), chain), start, end);
    }

    /** Looks back from the first frame, past the lines of a long message, and returns where the trace starts. */
    private int readHeaders(int firstFrame, int floor) {
        int start = firstFrame;
        Header mentioned = Header.MISSING;
        for (int at = firstFrame - 1; at >= Math.max(floor, firstFrame - MESSAGE_LINES); at--) {
            String line = content(at);
            Header header = Header.in(line);
            if (header != null && (header.leading() || (at == firstFrame - 1 && !line.equals(lines.get(at))))) {
                start = at;
                if (!line.strip().startsWith(INNER)) {
                    break;
                }
            } else if (header != null && at >= firstFrame - 2 && mentioned.equals(Header.MISSING)) {
                mentioned = header;
            } else if (Traces.isFence(line) || (prefix.isBlank() && LogLines.isLogged(line))) {
                break;
            }
        }
        for (int at = start; at < firstFrame; at++) {
            readHeaderLine(content(at));
        }
        if (headers.isEmpty()) {
            open(mentioned);
        }
        return start;
    }

    /** .NET names the whole chain before the first frame, on one line or several. */
    private void readHeaderLine(String line) {
        List<String> parts = Splitter.on(INNER).limit(MESSAGE_LINES).splitToList(line);
        for (int index = 0; index < parts.size(); index++) {
            Header header = index > 0 || headers.isEmpty() ? Header.in(parts.get(index)) : null;
            if (header != null) {
                open(header);
            } else if (!headers.isEmpty()) {
                headers.set(current, headers.get(current).continued(parts.get(index)));
            }
        }
    }

    private int readFrames(int firstFrame) {
        int end = firstFrame;
        int suppressedIndent = -1;
        int slack = 0;
        for (int at = firstFrame; at < lines.size() && at <= end + slack + 1; at++) {
            AtFrame frame = AtFrame.of(lines.get(at));
            String line = content(at);
            String text = line.strip();
            Matcher cause = CAUSE.matcher(text);
            if (frame != null) {
                for (int message = end; slack == MESSAGE_LINES && suppressedIndent < 0 && message < at; message++) {
                    headers.set(current, headers.get(current).continued(content(message)));
                }
                if (suppressedIndent < 0) {
                    frames.get(current).add(frame.frame());
                }
                slack = text.endsWith("{") ? PROPERTY_LINES : 0;
            } else if (text.startsWith("Suppressed: ")) {
                suppressedIndent = suppressedIndent < 0 ? Texts.indent(line) : suppressedIndent;
            } else if (cause.lookingAt()) {
                if (suppressedIndent <= 0 || Texts.indent(line) < suppressedIndent) {
                    suppressedIndent = -1;
                    open(Header.ofCause(text.substring(cause.end())));
                }
                slack = MESSAGE_LINES;
            } else if (INNER_END.matcher(text).lookingAt()) {
                current = Math.max(0, current - 1);
            } else if (text.equals("}") && (slack == PROPERTY_LINES || current > 0)) {
                slack = 0;
            } else if (ELISION.matcher(text).lookingAt()) {
                slack = 0;
            } else if (text.isEmpty() || (slack > 0 && !startsAnother(line, slack))) {
                continue;
            } else {
                break;
            }
            end = at + 1;
        }
        return end;
    }

    private static boolean startsAnother(String line, int slack) {
        Header header = slack == MESSAGE_LINES ? Header.in(line) : null;
        return Traces.isFence(line) || LogLines.isLogged(line) || (header != null && header.leading());
    }

    private void open(Header header) {
        headers.add(header);
        frames.add(new ArrayList<>());
        current = headers.size() - 1;
    }

    private String content(int at) {
        return LogLines.after(prefix, lines.get(at));
    }
}
