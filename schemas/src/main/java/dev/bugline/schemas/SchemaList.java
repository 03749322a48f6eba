package dev.bugline.schemas;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.avro.Schema;

/** The ids of schemas where no registry is set. */
public final class SchemaList {
    private static final List<Schema> ALL = Arrays.stream(Topic.values())
            .flatMap(topic -> topic.schemas().stream())
            .distinct()
            .toList();

    private SchemaList() {}

    public static int idOf(Schema schema) {
        return ALL.indexOf(schema) + 1;
    }

    /** The ids of a record's versions, oldest first. */
    public static List<Integer> idsOf(String fullName) {
        return IntStream.rangeClosed(1, ALL.size())
                .filter(id -> ALL.get(id - 1).getFullName().equals(fullName))
                .boxed()
                .toList();
    }

    public static Optional<Schema> schemaOf(int id) {
        return id < 1 || id > ALL.size() ? Optional.empty() : Optional.of(ALL.get(id - 1));
    }
}
