package dev.bugline.platform.serde;

import dev.bugline.schemas.SchemaList;
import java.util.Optional;
import org.apache.avro.Schema;

/** Ids from the append-only list that ships in the schemas module. */
public final class BundledIds implements SchemaIds {
    @Override
    public String kind() {
        return "bundled";
    }

    @Override
    public int idOf(String subject, Schema schema) {
        return SchemaList.idOf(schema);
    }

    @Override
    public Optional<Schema> schemaOf(int id) {
        return SchemaList.schemaOf(id);
    }
}
