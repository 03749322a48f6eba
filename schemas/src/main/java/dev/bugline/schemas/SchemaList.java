package dev.bugline.schemas;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.avro.Schema;
import org.apache.avro.SchemaNormalization;

/**
 * The ids of schemas where no registry is set: a schema's id is its line in {@code schema-ids.txt}. Stored events hold
 * these ids, so lines are only ever added.
 */
public final class SchemaList {
    static final String RESOURCE = "schema-ids.txt";

    /** The fingerprint and the name come first, so that no JSON is parsed unless an older version is met. */
    private record Line(String fingerprint, String name, String json) {}

    private static final List<Line> LINES = read();

    private SchemaList() {}

    public static int idOf(Schema schema) {
        String fingerprint = fingerprint(schema);
        return ids().filter(id -> line(id).fingerprint().equals(fingerprint))
                .findFirst()
                .orElseThrow(
                        () -> new IllegalStateException(schema.getName() + " has changed, and is not in " + RESOURCE));
    }

    /** The ids of a record's versions, oldest first. */
    public static List<Integer> idsOf(String fullName) {
        return ids().filter(id -> line(id).name().equals(fullName)).toList();
    }

    public static Optional<Schema> schemaOf(int id) {
        if (id < 1 || id > LINES.size()) {
            return Optional.empty();
        }
        return Arrays.stream(Topic.values())
                .flatMap(topic -> topic.schemas().stream())
                .filter(current -> current.getFullName().equals(line(id).name())
                        && fingerprint(current).equals(line(id).fingerprint()))
                .findFirst()
                .or(() -> Optional.of(new Schema.Parser().parse(line(id).json())));
    }

    static String fingerprint(Schema schema) {
        return HexFormat.of().toHexDigits(SchemaNormalization.parsingFingerprint64(schema));
    }

    private static Stream<Integer> ids() {
        return IntStream.rangeClosed(1, LINES.size()).boxed();
    }

    private static Line line(int id) {
        return LINES.get(id - 1);
    }

    private static List<Line> read() {
        try (InputStream in = requireNonNull(SchemaList.class.getResourceAsStream(RESOURCE))) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .map(text -> text.split(" ", 3))
                    .map(parts -> new Line(parts[0], parts[1], parts[2]))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
