package dev.bugline.schemas;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.avro.Schema;
import org.apache.avro.SchemaCompatibility;
import org.junit.jupiter.api.Test;

class SchemaListTest {
    private static final Path LIST = Path.of(
            System.getProperty("bugline.root"), "schemas/src/main/resources/dev/bugline/schemas", SchemaList.RESOURCE);

    @Test
    void shouldListEveryPresentSchema() throws IOException {
        String listed = Files.readString(LIST);
        String missing = SchemasTest.events()
                .filter(schema -> !listed.contains(SchemaList.fingerprint(schema)))
                .map(schema ->
                        SchemaList.fingerprint(schema) + " " + schema.getFullName() + " " + withoutDocs(schema) + "\n")
                .collect(Collectors.joining());
        if (Boolean.getBoolean("bugline.regenerate")) {
            Files.writeString(LIST, listed + missing);
        } else {
            assertThat(missing)
                    .as("run this test with -Dbugline.regenerate=true to add them")
                    .isEmpty();
        }
    }

    @Test
    void shouldKeepEveryVersionOfAnEventReadableByEveryOther() {
        assertThat(SchemasTest.events()).isNotEmpty().allSatisfy(present -> {
            List<Schema> versions = SchemaList.idsOf(present.getFullName()).stream()
                    .map(id -> SchemaList.schemaOf(id).orElseThrow())
                    .toList();
            for (Schema reader : versions) {
                assertThat(versions)
                        .allSatisfy(
                                writer -> assertThat(SchemaCompatibility.checkReaderWriterCompatibility(reader, writer)
                                                .getResult()
                                                .getIncompatibilities())
                                        .isEmpty());
            }
        });
    }

    @Test
    void shouldHoldUnderEachFingerprintTheSchemaThatGivesIt() throws IOException {
        assertThat(Files.readAllLines(LIST))
                .allSatisfy(line -> assertThat(line)
                        .startsWith(
                                SchemaList.fingerprint(new Schema.Parser().parse(line.substring(line.indexOf('{'))))));
    }

    private static String withoutDocs(Schema schema) {
        try {
            JsonNode tree = new ObjectMapper().readTree(schema.toString());
            while (tree.findParent("doc") instanceof ObjectNode documented) {
                documented.remove("doc");
            }
            return tree.toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
