package dev.bugline.intake.domain.sources;

import static dev.bugline.intake.domain.sources.Json.text;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import dev.bugline.events.Frame;
import dev.bugline.events.Thrown;
import dev.bugline.intake.domain.Texts;
import dev.bugline.intake.domain.report.Candidate;
import dev.bugline.intake.domain.trace.Frames;
import dev.bugline.intake.domain.trace.Traces;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The exceptions of a Sentry event. Both they and their frames come oldest first. */
final class SentryTraces {
    private static final Map<String, String> RUNTIMES =
            Map.of("javascript", "node", "csharp", "dotnet", "kotlin", "java", "android", "java");
    private static final int MAX_TEXT = 4000;

    private SentryTraces() {}

    static String headline(JsonNode event) {
        List<JsonNode> exceptions = exceptions(event);
        return exceptions.isEmpty()
                ? text(event, "logentry/formatted", "message")
                : Texts.firstLine(line(exceptions.get(0)));
    }

    static void add(JsonNode event, Candidate candidate) {
        String platform = Texts.firstOf(text(event, "platform"), "other");
        String runtime = RUNTIMES.getOrDefault(platform, platform);
        List<Thrown> chain = new ArrayList<>();
        StringBuilder shown = new StringBuilder();
        for (JsonNode exception : exceptions(event)) {
            shown.append(chain.isEmpty() ? "" : "Caused by: ")
                    .append(line(exception))
                    .append('\n');
            List<Frame> frames = new ArrayList<>();
            for (JsonNode call : Lists.reverse(Json.elements(exception.at("/stacktrace/frames")))) {
                Frame frame = frame(call, runtime);
                frames.add(frame);
                show(frame, frame.getApplication() ? text(call, "context_line").strip() : "", shown);
            }
            chain.add(Traces.thrown(
                    Texts.firstOf(text(exception, "type"), Traces.UNKNOWN_TYPE), text(exception, "value"), frames));
        }
        if (!chain.isEmpty()) {
            candidate.shownTrace(Traces.of(runtime, chain), shown.toString());
        }
    }

    /** Outermost first. An event that is only a message may still have a stack. */
    private static List<JsonNode> exceptions(JsonNode event) {
        JsonNode exception =
                event.has("exception") ? event.path("exception") : event.path("sentry.interfaces.Exception");
        List<JsonNode> values = Json.elements(exception.isArray() ? exception : exception.path("values")).stream()
                .filter(JsonNode::isObject)
                .toList();
        return values.isEmpty() && event.at("/stacktrace/frames").isArray() ? List.of(event) : Lists.reverse(values);
    }

    private static String line(JsonNode exception) {
        String type = exception.has("event_id") ? "" : text(exception, "type");
        String value = Texts.shorten(text(exception, "value", "message"), MAX_TEXT);
        return type.isEmpty() || value.isEmpty() ? type + value : type + ": " + value;
    }

    private static Frame frame(JsonNode call, String runtime) {
        String function = text(call, "function");
        String module = text(call, "module");
        boolean qualified = (runtime.equals("java") || runtime.equals("dotnet") || runtime.equals("go"))
                && !module.isEmpty()
                && !function.startsWith(module);
        String name = qualified ? module + "." + function : function;
        boolean application = call.path("in_app").isBoolean()
                ? call.path("in_app").asBoolean()
                : Frames.isApplication(runtime, name, text(call, "abs_path", "filename"));
        return Frames.of(name, text(call, "filename", "abs_path"), text(call, "lineno"), application);
    }

    private static void show(Frame frame, String source, StringBuilder shown) {
        shown.append("    at ").append(Objects.toString(frame.getFunction(), "?"));
        if (frame.getPath() != null) {
            shown.append(" (")
                    .append(frame.getPath())
                    .append(frame.getLine() == null ? "" : ":" + frame.getLine())
                    .append(')');
        }
        shown.append(source.isEmpty() ? "" : "\n        " + Texts.shorten(source, MAX_TEXT))
                .append('\n');
    }
}
