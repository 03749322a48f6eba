package dev.bugline.intake.domain.sources;

import static dev.bugline.intake.domain.sources.Json.text;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bugline.intake.domain.Texts;
import java.util.Locale;
import java.util.Map;

/** The records of structured loggers, as the lines that a plain logger would have written. */
public final class JsonLogs {
    private static final Map<String, String> NUMBERED_LEVELS = Map.of("50", "error", "60", "fatal");

    private JsonLogs() {}

    public static boolean isRecord(JsonNode value) {
        boolean report = value.has("title")
                || value.has("body")
                || value.has("summary")
                || value.has("event_id")
                || value.path("event").isObject();
        return !report && (value.has("log") || !message(value).isEmpty()) && !(level(value) + time(value)).isEmpty();
    }

    public static String toText(JsonNode record) {
        if (record.path("log").isTextual()) {
            // Docker keeps each line of a container's output in a record of its own.
            return text(record, "log");
        }
        String level =
                NUMBERED_LEVELS.getOrDefault(level(record), level(record)).toUpperCase(Locale.ROOT);
        String error = text(record, "error", "err", "error/message");
        String stack = text(
                record,
                "stack_trace",
                "stacktrace",
                "stack",
                "exception",
                "exc_info",
                "traceback",
                "err/stack",
                "error/stack",
                "error/stack_trace",
                "error.stack_trace",
                "@x");
        return Texts.oneLine(time(record) + " " + level) + " " + message(record) + (error.isEmpty() ? "" : ": " + error)
                + "\n" + stack;
    }

    private static String message(JsonNode record) {
        return text(record, "message", "msg", "event", "@m", "@mt");
    }

    private static String level(JsonNode record) {
        return text(record, "level", "severity", "levelname", "log.level", "@l");
    }

    private static String time(JsonNode record) {
        return text(record, "@timestamp", "timestamp", "time", "ts", "asctime", "@t");
    }
}
