package dev.bugline.intake.read;

import dev.bugline.intake.domain.Texts;
import dev.bugline.intake.domain.sources.JsonLogs;
import dev.bugline.intake.domain.trace.LogLines;
import dev.bugline.intake.domain.trace.Traces;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The kind of an input. Its content decides, and its name where the content could be several. */
enum Shape {
    JSON,
    XML,
    TABLE,
    MAIL,
    LOG,
    HTML,
    PROSE;

    private static final int SAMPLE_LINES = 200;
    private static final int SAMPLE_CHARACTERS = 64 * 1024;
    private static final Pattern JSON_START =
            Pattern.compile("\\s*+(?://[^\\n\\r]*+\\s*+){0,20}+(?:\\[\\s*+)?+(?:\\{\\s*+[\"}]|(?<=\\[)]\\s*+$)");
    private static final Pattern XML_START = Pattern.compile("(?i)\\s*+<(?:\\?xml|testsuite|!DOCTYPE testsuite)");
    private static final Pattern HTML_START = Pattern.compile("(?i)\\s*+<(?:!DOCTYPE html|html)");
    private static final Pattern HEADER = Pattern.compile("([A-Za-z][\\w-]*+):");
    private static final Set<String> TRANSPORT_HEADERS =
            Set.of("message-id", "received", "mime-version", "content-type", "return-path");

    static Shape of(Input input) {
        String extension = input.extension();
        String head = input.head();
        if (JSON_START.matcher(head).lookingAt() && !extension.equals("md")) {
            return JsonLogs.isRecord(LogReader.record(Texts.firstLine(head)))
                            || (extension.equals("log") && !head.contains("\"title\""))
                    ? LOG
                    : JSON;
        }
        if (HTML_START.matcher(head).lookingAt()) {
            return HTML;
        }
        if (XML_START.matcher(head).lookingAt()) {
            return XML;
        }
        List<String> lines = Texts.lines(
                        Texts.clean(Texts.shorten(head, SAMPLE_CHARACTERS)).strip())
                .stream()
                .limit(SAMPLE_LINES)
                .toList();
        return switch (extension) {
            case "json", "jsonl", "ndjson", "sarif" -> JSON;
            case "xml" -> XML;
            case "csv", "tsv", "tab" -> TABLE;
            case "eml", "mbox" -> MAIL;
            case "html", "htm" -> HTML;
            case "log" -> LOG;
            case "md", "markdown" -> PROSE;
            default -> ofUnnamed(lines, input.isWhole());
        };
    }

    private static Shape ofUnnamed(List<String> lines, boolean whole) {
        if (isMail(lines)) {
            return MAIL;
        }
        if (isLog(lines, whole)) {
            return LOG;
        }
        CsvReader.Header header = CsvReader.findHeader(String.join("\n", lines.subList(0, Math.min(lines.size(), 6))));
        // A table in a text is introduced by more than a title, and Markdown's has bars.
        boolean table = header != null
                && header.table().knownColumns() >= 2
                && header.separator() != '|'
                && (header.line() == 1 || header.table().knownColumns() >= 4);
        return table ? TABLE : PROSE;
    }

    /** "From:" and "Subject:" alone may have been typed; the headers that a mail program adds are not. */
    private static boolean isMail(List<String> lines) {
        if (MailReader.MBOX_SEPARATOR.matcher(lines.get(0)).matches()) {
            return true;
        }
        Set<String> names = new HashSet<>();
        for (String line : lines) {
            Matcher header = HEADER.matcher(line);
            if (header.lookingAt()) {
                names.add(header.group(1).toLowerCase(Locale.ROOT));
            } else if (Texts.indent(line) == 0) {
                break;
            }
        }
        return names.contains("from")
                && (names.stream().anyMatch(TRANSPORT_HEADERS::contains)
                        || names.containsAll(Set.of("to", "subject", "date")));
    }

    /** A short text with a person's words in front is a report, however much log follows them. */
    private static boolean isLog(List<String> lines, boolean whole) {
        long written = lines.stream().filter(line -> !line.isBlank()).count();
        long logged = lines.stream()
                .filter(line -> LogLines.isLogged(line) || LogLines.startsWithLevel(line))
                .count();
        long traced = Traces.in(lines).stream()
                .mapToLong(found -> found.end() - found.start())
                .sum();
        return (!whole || LogLines.isLogged(lines.get(0)))
                && 2 * (logged + traced) > written
                && (logged > 1 || traced > 0);
    }
}
