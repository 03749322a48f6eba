package dev.bugline.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bugline.events.RawReport;
import dev.bugline.events.Report;
import dev.bugline.events.Section;
import dev.bugline.events.SectionKind;
import dev.bugline.intake.domain.Item;
import dev.bugline.platform.domain.Failures;
import dev.bugline.platform.domain.Ids;
import dev.bugline.platform.domain.scrub.Scrubber;
import dev.bugline.platform.settings.ScrubSettings;
import dev.bugline.platform.settings.Setting;
import dev.bugline.platform.settings.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.function.Consumer;

/** Reads reports. Safe for many threads. Bad input becomes a refused item, never an exception. */
public final class Intake {
    public static final String RULES_VERSION = "1";
    public static final List<Setting<?>> SETTINGS = List.of();

    private static final ObjectMapper JSON = new ObjectMapper();

    private final Scrubber scrubber;

    public Intake(Settings settings) {
        this.scrubber = ScrubSettings.scrubber(settings);
    }

    /** Reads one file, or standard input under the name "-", and tells its format from its content and name. */
    public void read(String name, InputStream in, Consumer<Item> sink) {
        String text;
        try {
            text = new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n").strip();
        } catch (IOException e) {
            sink.accept(new Item.Refused(name, null, "cannot be read: " + Failures.describe(e), ""));
            return;
        }
        if (text.isEmpty() || text.indexOf(0) >= 0) {
            sink.accept(new Item.Refused(name, null, text.isEmpty() ? "is empty" : "is not text", ""));
        } else if (text.startsWith("{")) {
            List<String> lines = text.lines().toList();
            for (int index = 0; index < lines.size(); index++) {
                sink.accept(row(name + ":" + (index + 1), lines.get(index)));
            }
        } else {
            String first = text.lines().findFirst().orElseThrow();
            RawReport raw = RawReport.newBuilder()
                    .setTitle(first.replaceFirst("^#+", "").strip())
                    .setBody(text.substring(first.length()).strip())
                    .build();
            sink.accept(read(name, raw));
        }
    }

    /** Reads a request body whose format is known. */
    public void read(String name, InputStream in, Format format, Consumer<Item> sink) {
        if (format == Format.REPORTS) {
            read(name, in, sink);
        } else {
            sink.accept(new Item.Refused(name, null, "the format " + format + " is not supported", ""));
        }
    }

    /** Reads what another program sent to the raw topic. */
    public Item read(String source, RawReport raw) {
        String title = scrubber.scrub(raw.getTitle());
        String body = scrubber.scrub(raw.getBody());
        String id = raw.getId() == null ? null : scrubber.scrub(raw.getId());
        Instant created;
        try {
            created = raw.getCreated() == null ? null : Instant.parse(raw.getCreated());
        } catch (DateTimeParseException e) {
            return new Item.Refused(source, id, "\"created\" is not an ISO 8601 time", body);
        }
        Section summary =
                Section.newBuilder().setKind(SectionKind.SUMMARY).setText(body).build();
        Report report = Report.newBuilder()
                .setId(Ids.of("r", title, body, String.valueOf(id), String.valueOf(created)))
                .setSourceId(id)
                .setFormat("text")
                .setTitle(title)
                .setBody(body)
                .setStatedAt(created)
                .setSections(body.isEmpty() ? List.of() : List.of(summary))
                .build();
        return new Item.Accepted(source, report, null, List.of());
    }

    private Item row(String source, String line) {
        JsonNode row;
        try {
            row = JSON.readTree(line);
        } catch (IOException e) {
            return new Item.Refused(source, null, "is not valid JSON", scrubber.scrub(line));
        }
        RawReport raw = RawReport.newBuilder()
                .setId(row.path("id").asText(null))
                .setTitle(row.path("title").asText(""))
                .setBody(row.path("body").asText(""))
                .setCreated(row.path("created").asText(null))
                .build();
        return read(source, raw);
    }
}
