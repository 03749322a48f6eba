package dev.bugline.intake.read;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.bugline.intake.domain.Texts;
import dev.bugline.intake.domain.sources.JsonLogs;
import dev.bugline.intake.domain.sources.LogDigest;
import java.io.IOException;
import java.util.function.UnaryOperator;

/** Streams a log of plain lines, JSON records or both. */
final class LogReader {
    private static final int MAX_RECORD = 256 * 1024;
    private static final int MAX_LINE = 16 * 1024;

    private LogReader() {}

    static void read(Input input, UnaryOperator<String> scrub, Output out) throws IOException {
        LogDigest digest = new LogDigest(scrub);
        Lines lines = new Lines(input.text(), MAX_RECORD);
        for (String line = lines.next(); line != null; line = lines.next()) {
            JsonNode record = record(line);
            for (String part : Texts.lines(Texts.clean(JsonLogs.isRecord(record) ? JsonLogs.toText(record) : line))) {
                digest.add(Texts.shorten(part, MAX_LINE), lines.number());
            }
        }
        out.addAll(digest.finish());
    }

    /** The line as JSON, or a missing node. */
    static JsonNode record(String line) {
        try {
            return line.startsWith("{") && line.stripTrailing().endsWith("}")
                    ? JsonReader.JSON.readTree(line)
                    : MissingNode.getInstance();
        } catch (JsonProcessingException e) {
            return MissingNode.getInstance();
        }
    }
}
