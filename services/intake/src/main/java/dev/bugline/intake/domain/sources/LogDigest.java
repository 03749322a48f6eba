package dev.bugline.intake.domain.sources;

import dev.bugline.events.Frame;
import dev.bugline.events.SectionKind;
import dev.bugline.events.Thrown;
import dev.bugline.intake.domain.Texts;
import dev.bugline.intake.domain.report.Candidate;
import dev.bugline.intake.domain.report.Excerpt;
import dev.bugline.intake.domain.trace.Found;
import dev.bugline.intake.domain.trace.LogLines;
import dev.bugline.intake.domain.trace.Traces;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Takes a log of any length line by line, in bounded memory. Each distinct trace becomes a candidate, with the lines
 * that led up to it. A log with errors and no trace becomes one.
 */
public final class LogDigest {
    private static final int WINDOW_LINES = 20_000;
    private static final int WINDOW_CHARACTERS = 8_000_000;

    /** More than the longest trace that a runtime prints, so that none is cut where one window ends. */
    private static final int OVERLAP_LINES = 2_500;

    /** More than a private key's lines, so that one which reaches into the context is scrubbed whole. */
    private static final int SCRUBBED_LINES = 150;

    private static final int CONTEXT_LINES = 15;
    private static final int SHORT_LOG_LINES = 150;
    private static final int MAX_FAILURES = 1000;
    private static final int MAX_ERRORS = 8;
    private static final Pattern ERROR = Pattern.compile(
            "\\b(?:ERROR|FATAL|SEVERE|CRIT(?:ICAL)?|PANIC|EMERG|FAIL(?:ED|URE)?)\\b|^[EF]\\d{4} |\\b[EF]/\\w"
                    + "|(?i:level\"?[=:] ?\"?(?:error|fatal)|\\[(?:error|crit|emerg|fatal)]|(?:error|fatal|panic|exception)(?:\\[\\w++])?:|\\berror [A-Z]*+\\d|segmentation fault"
                    + "|segfault|out of memory|core dumped)");
    private static final Pattern VARIABLE = Pattern.compile("(?<![\\w-])[A-Za-z_-]*+\\d[\\w-]*+");
    private static final Pattern QUOTED_MESSAGE = Pattern.compile("\\b(?:msg|message)=\"([^\"]++)\"");

    private static final class Failure {
        private final long line;
        private final String title;
        private final String text;
        private final String firstSeen;
        private String lastSeen = "";
        private long count;

        Failure(long line, String title, String text, String firstSeen) {
            this.line = line;
            this.title = title;
            this.text = text;
            this.firstSeen = firstSeen;
        }
    }

    private final UnaryOperator<String> scrub;
    private final List<String> window = new ArrayList<>();
    private final List<Long> numbers = new ArrayList<>();
    private final Map<String, Failure> traces = new LinkedHashMap<>();
    private final Map<String, Failure> errors = new LinkedHashMap<>();
    private boolean slid;
    private int windowCharacters;
    private int examined;
    private long overflowLine;

    public LogDigest(UnaryOperator<String> scrub) {
        this.scrub = scrub;
    }

    /** The number is that of the file's line, which in a structured log holds several. */
    public void add(String line, long number) {
        window.add(line);
        numbers.add(number);
        windowCharacters += line.length();
        if (window.size() >= WINDOW_LINES || windowCharacters >= WINDOW_CHARACTERS) {
            examine(Math.max(examined, window.size() - Math.min(OVERLAP_LINES, window.size() / 4)));
            int dropped = Math.max(0, examined - Math.min(SCRUBBED_LINES, window.size() / 4));
            window.subList(0, dropped).clear();
            numbers.subList(0, dropped).clear();
            slid = true;
            examined -= dropped;
            windowCharacters = window.stream().mapToInt(String::length).sum();
        }
    }

    public List<Located> finish() {
        examine(window.size());
        String whole = !slid && window.size() <= SHORT_LOG_LINES ? String.join("\n", window) : "";
        List<Located> located = new ArrayList<>();
        for (Failure failure : traces.values()) {
            located.add(new Located(
                    failure.line,
                    candidate(
                                    failure,
                                    traces.size() == 1 && failure.count == 1
                                            ? Texts.firstOf(whole, failure.text)
                                            : failure.text)
                            .failure()));
        }
        if (overflowLine > 0) {
            located.add(new Located(
                    overflowLine,
                    Candidate.refused(
                            "is past the limit of " + MAX_FAILURES
                                    + " distinct traces in one log; submit the log from this line on",
                            "")));
        }
        if (!located.isEmpty()) {
            return located;
        }
        if (errors.isEmpty()) {
            return List.of(new Located(1, Candidate.skipped("Log", "holds no error and no stack trace")));
        }
        Failure worst = errors.entrySet().stream()
                .filter(error -> error.getKey().startsWith("FATAL"))
                .findFirst()
                .orElse(errors.entrySet().iterator().next())
                .getValue();
        String text = Texts.firstOf(
                whole,
                String.join(
                        "\n...\n",
                        errors.values().stream().map(error -> error.text).toList()));
        return List.of(new Located(worst.line, candidate(worst, text).type("bug")));
    }

    private static Candidate candidate(Failure failure, String text) {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("Occurrences in this log", String.valueOf(failure.count));
        facts.put("First", failure.firstSeen);
        facts.put("Last", failure.lastSeen);
        return new Candidate("log")
                .title(failure.title)
                .created(failure.lastSeen)
                .code(SectionKind.LOG, "", text)
                .facts(SectionKind.IMPACT, "", failure.count > 1 ? facts : Map.of());
    }

    /** Looks at what starts before the given line. */
    private void examine(int until) {
        int from = examined;
        int floor = 0;
        for (Found found : Traces.in(window.subList(from, window.size()))) {
            if (from + found.start() >= until) {
                break;
            }
            noteTrace(found, from + found.start(), from + found.end(), floor);
            floor = from + found.end();
        }
        for (int at = from; at < until && traces.isEmpty() && errors.size() < MAX_ERRORS; at++) {
            noteError(at);
        }
        examined = Math.max(until, floor);
    }

    private void noteTrace(Found found, int start, int end, int floor) {
        Thrown cause = Traces.cause(found.trace());
        StringBuilder key = new StringBuilder(cause.getType()).append(' ').append(masked(cause.getMessage()));
        cause.getFrames().stream()
                .filter(Frame::getApplication)
                .forEach(frame -> key.append(frame.getFunction()).append(frame.getPath()));
        if (!traces.containsKey(key.toString()) && traces.size() == MAX_FAILURES) {
            overflowLine = overflowLine == 0 ? numbers.get(start) : overflowLine;
            return;
        }
        // Without a title, the report takes one from its trace after scrubbing.
        count(
                traces.computeIfAbsent(
                        key.toString(), unused -> failure("", start, end, Math.min(CONTEXT_LINES, start - floor))),
                start);
    }

    private void noteError(int at) {
        String line = window.get(at);
        Matcher error = ERROR.matcher(line);
        if (error.find()) {
            Matcher quoted = QUOTED_MESSAGE.matcher(line);
            String message = quoted.find() ? quoted.group(1) : message(line);
            String key = (error.group().matches("(?i).*(?:fatal|panic).*") ? "FATAL " : "") + masked(message);
            count(
                    errors.computeIfAbsent(
                            key,
                            unused -> failure(
                                    Texts.shorten(scrub.apply(message), 140), at, Math.min(window.size(), at + 4), 5)),
                    at);
        }
    }

    /** The line without its time, level, thread and logger. */
    private static String message(String line) {
        String rest = LogLines.withoutPrefix(line)
                .replaceFirst(
                        "^(?:[\\s:|-]++|\\[[^]]{0,80}+]|ERROR|FATAL|SEVERE|CRITICAL|\\d++ ---|[\\w$]++\\.[\\w.$]++ *+(?=[:-] )){1,8}+",
                        "");
        return Texts.firstOf(rest, line);
    }

    private Failure failure(String title, int start, int end, int contextLines) {
        List<String> before =
                Texts.lines(scrub.apply(String.join("\n", window.subList(Math.max(0, start - SCRUBBED_LINES), start))));
        String context = String.join("\n", before.subList(Math.max(0, before.size() - contextLines), before.size()));
        String text = context + "\n" + scrub.apply(String.join("\n", window.subList(start, end)));
        return new Failure(numbers.get(start), title, Excerpt.of(text), timestamp(start));
    }

    private void count(Failure failure, int at) {
        failure.count++;
        failure.lastSeen = timestamp(at);
    }

    private String timestamp(int line) {
        String timestamp = "";
        for (int at = line; at >= Math.max(0, line - CONTEXT_LINES) && timestamp.isEmpty(); at--) {
            timestamp = LogLines.timestamp(window.get(at));
        }
        return timestamp;
    }

    private static String masked(String message) {
        return VARIABLE.matcher(Texts.shorten(message, 300)).replaceAll("0");
    }
}
