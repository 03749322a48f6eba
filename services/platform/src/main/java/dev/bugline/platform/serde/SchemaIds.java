package dev.bugline.platform.serde;

import java.util.Optional;
import org.apache.avro.Schema;

/** Gives the ids that stand before each value. Either call throws {@link UncheckedIOException} when it cannot tell. */
public interface SchemaIds {
    /** "registry" or "bundled". Ids of one kind mean nothing to the other. */
    String kind();

    int idOf(String subject, Schema schema);

    Optional<Schema> schemaOf(int id);
}
