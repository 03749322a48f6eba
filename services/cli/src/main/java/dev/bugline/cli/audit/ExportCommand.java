package dev.bugline.cli.audit;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bugline.audit.History;
import dev.bugline.audit.OutcomeJson;
import dev.bugline.audit.ReadModel;
import dev.bugline.cli.runtime.Environment;
import dev.bugline.cli.runtime.ExitStatus;
import dev.bugline.cli.runtime.Pipeline;
import dev.bugline.cli.runtime.SettingsOptions;
import dev.bugline.cli.runtime.Spreadsheets;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.settings.Values;
import java.io.PrintWriter;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Every submitted item with its outcome, for an auditor or a spreadsheet. */
@Command(name = "export", description = "Write each submitted item, who sent it and what became of it, oldest first.")
public final class ExportCommand implements Callable<Integer> {
    private static final List<String> COLUMNS = List.of(
            "received",
            "actor",
            "report",
            "source",
            "source_id",
            "outcome",
            "reason",
            "merged_into",
            "ticket/key",
            "ticket/summary",
            "ticket/type",
            "ticket/priority",
            "draft");

    enum Format {
        JSONL,
        CSV
    }

    @Option(
            names = "--format",
            paramLabel = "jsonl|csv",
            description = "JSON Lines, the default, has the tickets' whole text.")
    private Format format = Format.JSONL;

    @Option(
            names = "--since",
            paramLabel = "TIME",
            description = "From this day (2027-01-31, in UTC), time (2027-01-31T09:00Z) or age (7d).")
    private @Nullable String since;

    @Option(names = "--until", paramLabel = "TIME", description = "Up to this moment, and not including it.")
    private @Nullable String until;

    @Mixin
    private SettingsOptions options;

    @Override
    public Integer call() {
        Instant from = since == null ? Instant.EPOCH : moment(since);
        Instant to = until == null ? Instant.ofEpochMilli(Long.MAX_VALUE) : moment(until);
        Environment environment = options.load();
        PrintWriter out = environment.terminal().out();
        try (Pipeline pipeline = Pipeline.look(environment)) {
            ReadModel model = pipeline.currentReadModel();
            if (format == Format.CSV) {
                out.print(Spreadsheets.BYTE_ORDER_MARK
                        + Spreadsheets.row(COLUMNS.stream().map(column -> column.replace('/', '_'))));
            }
            try (History history = pipeline.history()) {
                history.submitted(from, to, item -> {
                    ObjectNode line = JsonNodeFactory.instance
                            .objectNode()
                            .put("received", item.at().toString())
                            .put("actor", item.actor());
                    line.setAll(OutcomeJson.of(model.outcome(item.entry()).orElseThrow()));
                    out.print(
                            format == Format.CSV
                                    ? Spreadsheets.row(COLUMNS.stream()
                                            .map(column -> line.at("/" + column).asText("")))
                                    : line + "\n");
                });
            }
        }
        return ExitStatus.DONE;
    }

    private static Instant moment(String text) {
        try {
            if (!text.contains("-")) {
                return Instant.now().minus(Values.duration(text));
            }
            return text.contains("T")
                    ? OffsetDateTime.parse(text).toInstant()
                    : LocalDate.parse(text).atStartOfDay(ZoneOffset.UTC).toInstant();
        } catch (DateTimeParseException | IllegalArgumentException e) {
            throw new BuglineException(
                    "'%s' is not a day (2027-01-31), a time with its zone (2027-01-31T09:00Z) or an age (7d)."
                            .formatted(text),
                    e);
        }
    }
}
