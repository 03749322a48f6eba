package dev.bugline.intake;

import com.google.common.base.Strings;
import dev.bugline.events.RawReport;
import dev.bugline.intake.domain.DateOrder;
import dev.bugline.intake.domain.Item;
import dev.bugline.intake.domain.report.Assembler;
import dev.bugline.intake.domain.report.Candidate;
import dev.bugline.intake.domain.sources.Payloads;
import dev.bugline.intake.read.Readers;
import dev.bugline.platform.settings.ScrubSettings;
import dev.bugline.platform.settings.Setting;
import dev.bugline.platform.settings.Settings;
import java.io.InputStream;
import java.util.List;
import java.util.function.Consumer;

/**
 * Reads reports. Safe for many threads. Bad input becomes a refused item and never an exception, every input yields at
 * least one item, and streams are left open.
 */
public final class Intake {
    public static final String RULES_VERSION = "1";

    public static final Setting<DateOrder> DATE_ORDER = Setting.of(
                    "intake.date-order",
                    DateOrder.class,
                    "How to read a date such as 01/02/2024: day first (dmy) or month first (mdy). While it is unknown, such a date is left out, with a warning.")
            .withDefault(DateOrder.UNKNOWN)
            .with(Setting.Trait.SHAREABLE, Setting.Trait.DECISIVE);

    public static final List<Setting<?>> SETTINGS = List.of(DATE_ORDER);

    private final Assembler assembler;

    /** Carries an exception of the caller's sink past the handlers that are there for bad input. */
    private static final class SinkFailure extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final RuntimeException original;

        SinkFailure(RuntimeException original) {
            super(original);
            this.original = original;
        }
    }

    public Intake(Settings settings) {
        this.assembler = new Assembler(ScrubSettings.scrubber(settings), settings.get(DATE_ORDER));
    }

    /** Reads one file, or standard input under the name "-", and tells its format from its content and name. */
    public void read(String name, InputStream in, Consumer<Item> sink) {
        stream(name, sink, readers -> readers.readAny(name, in, assembler::scrub));
    }

    /** Reads a request body whose format is known. */
    public void read(String name, InputStream in, Format format, Consumer<Item> sink) {
        stream(
                name,
                sink,
                readers -> readers.readJson(
                        name,
                        in,
                        switch (format) {
                            case REPORTS -> Payloads::reports;
                            case SENTRY -> Payloads::sentry;
                            case ALERTMANAGER -> Payloads::alertmanager;
                            case GITHUB -> Payloads::github;
                        }));
    }

    /** Reads what another program sent to the raw topic. */
    public Item read(String source, RawReport raw) {
        return assemble(
                source,
                new Candidate("json")
                        .sourceId(Strings.nullToEmpty(raw.getId()))
                        .title(raw.getTitle())
                        .body(raw.getBody())
                        .created(Strings.nullToEmpty(raw.getCreated()))
                        .rating(Strings.nullToEmpty(raw.getSeverity()))
                        .labels(raw.getLabels())
                        .repository(Strings.nullToEmpty(raw.getRepository())));
    }

    private void stream(String name, Consumer<Item> sink, Consumer<Readers> reading) {
        try {
            reading.accept(new Readers((place, candidate) -> {
                Item item = assemble(name + place, candidate);
                try {
                    sink.accept(item);
                } catch (RuntimeException e) {
                    throw new SinkFailure(e);
                }
            }));
        } catch (SinkFailure e) {
            throw e.original;
        } catch (RuntimeException e) {
            sink.accept(assemble(name, Candidate.refused(fault(e), "")));
        }
    }

    private Item assemble(String source, Candidate candidate) {
        try {
            return assembler.assemble(source, candidate);
        } catch (RuntimeException e) {
            return assembler.refuse(source, candidate, fault(e));
        }
    }

    /** The exception's message may quote the input, so only its type and place are named. */
    private static String fault(RuntimeException e) {
        String place = e.getStackTrace().length == 0 ? "" : " at " + e.getStackTrace()[0];
        return "could not be read, through a fault in Bugline (" + e.getClass().getSimpleName() + place + ")";
    }
}
