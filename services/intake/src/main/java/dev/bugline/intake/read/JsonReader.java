package dev.bugline.intake.read;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bugline.intake.domain.Limits;
import dev.bugline.intake.domain.Texts;
import dev.bugline.intake.domain.report.Candidate;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Reads one JSON value, an array of them, or one a line. Only one value is in memory at a time. */
final class JsonReader {
    static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS,
                    JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.NESTING)
                    .maxStringLength(Limits.RECORD_CHARACTERS)
                    .build())
            .build());

    private static final Set<String> LINE_EXTENSIONS = Set.of("jsonl", "ndjson");

    private final Function<JsonNode, List<Candidate>> meaning;
    private final Output out;

    JsonReader(Function<JsonNode, List<Candidate>> meaning, Output out) {
        this.meaning = meaning;
        this.out = out;
    }

    void read(Input input) throws IOException {
        if (isOneValuePerLine(input)) {
            readLines(new Lines(input.text(), Limits.RECORD_CHARACTERS));
        } else {
            readValues(new Metered(input.text()), input.head());
        }
    }

    /** An indented value has no second line that starts another, and a broken first row must not hide that. */
    private static boolean isOneValuePerLine(Input input) {
        List<String> lines = input.head()
                .lines()
                .map(String::stripTrailing)
                .filter(line -> !isRemark(line))
                .limit(3)
                .toList();
        if (lines.isEmpty()
                || lines.get(0).strip().equals("{")
                || lines.get(0).strip().startsWith("[")) {
            return false;
        }
        if (lines.size() == 1) {
            return LINE_EXTENSIONS.contains(input.extension());
        }
        boolean rows = lines.stream().skip(1).anyMatch(line -> line.startsWith("{\""));
        return (rows && !lines.get(0).endsWith("["))
                || (lines.get(0).endsWith("}") && !lines.get(1).strip().startsWith(","));
    }

    private static boolean isRemark(String line) {
        return line.isBlank() || line.startsWith("//") || line.startsWith("#");
    }

    private void readLines(Lines lines) throws IOException {
        for (String line = lines.next(); line != null; line = lines.next()) {
            String row = line.startsWith("\ufeff") ? line.substring(1).strip() : line.strip();
            if (lines.wasCut()) {
                out.add(":" + lines.number(), Candidate.refused(Limits.RECORD_TOO_LARGE, row));
            } else if (!isRemark(row)) {
                out.addAll(
                        ":" + lines.number(), readRow(row.endsWith("},") ? row.substring(0, row.length() - 1) : row));
            }
        }
    }

    private List<Candidate> readRow(String row) throws IOException {
        List<Candidate> candidates = new ArrayList<>(1);
        try (JsonParser parser = JSON.createParser(row)) {
            while (parser.nextToken() != null) {
                JsonNode value = JSON.readTree(parser);
                (value.isArray() ? value : List.of(value))
                        .forEach(element -> candidates.addAll(meaning.apply(element)));
            }
        } catch (JsonProcessingException e) {
            candidates.add(Candidate.refused(reason(e), unescaped(row)));
        }
        return candidates;
    }

    private void readValues(Metered text, String head) throws IOException {
        long count = 0;
        try (JsonParser parser = JSON.createParser(text)) {
            long previousLine = 0;
            for (JsonToken token = parser.nextToken(); token != null; ) {
                boolean root = parser.getParsingContext().getNestingDepth() <= 1;
                if ((token == JsonToken.START_ARRAY && root) || token == JsonToken.END_ARRAY) {
                    previousLine = parser.currentTokenLocation().getLineNr();
                    token = parser.nextToken();
                    continue;
                }
                long line = parser.currentTokenLocation().getLineNr();
                text.startRecord();
                JsonNode value = JSON.readTree(parser);
                count++;
                String place = line == previousLine ? "#" + count : ":" + line;
                previousLine = line;
                token = null;
                try {
                    token = parser.nextToken();
                } finally {
                    // A fault after a whole value does not cost that value.
                    out.addAll(
                            count == 1
                                            && token == null
                                            && parser.getParsingContext().inRoot()
                                    ? ""
                                    : place,
                            meaning.apply(value));
                }
            }
        } catch (JsonProcessingException e) {
            String place = e.getLocation() == null ? "" : ":" + e.getLocation().getLineNr();
            out.add(
                    place,
                    Candidate.refused(reason(e) + (count > 0 ? "; nothing after it was read" : ""), unescaped(head)));
        }
    }

    /** The parser's own message may quote a piece of a secret, so only its opening is used. */
    private static String reason(JsonProcessingException e) {
        if (e instanceof StreamConstraintsException) {
            return e.getOriginalMessage().contains("nesting")
                    ? Limits.TOO_DEEP
                    : "holds a name, number or string that is too long";
        }
        String message = Texts.firstLine(e.getOriginalMessage());
        String fault = message.startsWith("Unrecognized token")
                ? "text outside quotes"
                : message.replaceFirst(" ?\\((?:start marker|for \\w++ starting).*", "");
        String column =
                e.getLocation() == null ? "" : " at column " + e.getLocation().getColumnNr();
        return "is not valid JSON" + column + ": " + Texts.shorten(fault, 160);
    }

    /** Text that could not be parsed is scrubbed as it stands, where an escaped line end would hide a secret's start. */
    private static String unescaped(String json) {
        return json.replace("\\n", "\n").replace("\\/", "/").replace("\\\"", "\"");
    }
}
