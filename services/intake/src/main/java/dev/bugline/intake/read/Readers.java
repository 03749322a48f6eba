package dev.bugline.intake.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bugline.intake.domain.Limits;
import dev.bugline.intake.domain.report.Candidate;
import dev.bugline.intake.domain.sources.Documents;
import dev.bugline.intake.domain.sources.Payloads;
import dev.bugline.platform.domain.Failures;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.zip.ZipException;

/** Reads one input with the reader that it needs. It always yields something, if only the reason why not. */
public final class Readers {
    private static final String FORM_FIELD = "payload=";

    private final Output out;
    private String encodingWarning = "";
    private boolean yielded;

    private interface Reading {
        void read(Input input) throws IOException;
    }

    public Readers(Output out) {
        this.out = out;
    }

    public void readAny(String name, InputStream in, UnaryOperator<String> scrub) {
        read(name, in, input -> {
            switch (Shape.of(input)) {
                case JSON -> new JsonReader(Payloads::any, this::add).read(input);
                case XML -> JUnitReader.read(input, this::add);
                case TABLE -> readTable(input);
                case MAIL -> MailReader.read(input, this::add);
                case LOG -> LogReader.read(input, scrub, this::add);
                case HTML -> readDocument(input, Html::toText);
                case PROSE -> readDocument(input, UnaryOperator.identity());
            }
        });
    }

    public void readJson(String name, InputStream in, Function<JsonNode, List<Candidate>> meaning) {
        read(name, in, input -> {
            // Unless it is told otherwise, GitHub sends its JSON as the one field of a form.
            boolean form = input.isWhole() && input.head().startsWith(FORM_FIELD);
            new JsonReader(meaning, this::add).read(form ? formField(name, input) : input);
        });
    }

    private static Input formField(String name, Input form) throws IOException {
        try {
            return Input.open(
                    name,
                    new ByteArrayInputStream(URLDecoder.decode(form.head().substring(FORM_FIELD.length()), UTF_8)
                            .getBytes(UTF_8)));
        } catch (IllegalArgumentException e) {
            throw new Unreadable("is a form with a broken escape");
        }
    }

    private void read(String name, InputStream in, Reading reading) {
        try {
            Input input = Input.open(name, in);
            if (!input.charset().name().startsWith("UTF")) {
                encodingWarning = "is not UTF-8 and was read as "
                        + input.charset().name() + "; if letters look wrong, save it as UTF-8";
            }
            reading.read(input);
            if (!yielded) {
                throw new Unreadable("holds no reports");
            }
        } catch (Unreadable e) {
            refuse(String.valueOf(e.getMessage()));
        } catch (EOFException | ZipException e) {
            refuse("is a gzip file that is damaged or cut short");
        } catch (IOException e) {
            refuse("cannot be read: " + Failures.describe(e));
        }
    }

    private void readTable(Input input) throws IOException {
        CsvReader.Header header = CsvReader.findHeader(input.head());
        if (header == null) {
            add("", Candidate.refused("has no header with a column named Title, Summary or Description", input.head()));
        } else {
            new CsvReader(input, header, this::add).read();
        }
    }

    private void readDocument(Input input, UnaryOperator<String> toText) {
        if (input.isWhole()) {
            Output output = this::add;
            output.addAll(Documents.read(toText.apply(input.head())));
        } else {
            add("", Candidate.refused(Limits.REPORT_TOO_LARGE, input.head()));
        }
    }

    private void add(String place, Candidate candidate) {
        yielded = true;
        out.add(place, encodingWarning.isEmpty() ? candidate : candidate.warn(encodingWarning));
    }

    private void refuse(String reason) {
        out.add("", Candidate.refused(yielded ? reason + "; the rest of it was not read" : reason, ""));
    }
}
