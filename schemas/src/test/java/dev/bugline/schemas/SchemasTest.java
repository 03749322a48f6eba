package dev.bugline.schemas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bugline.events.Filing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.avro.Schema;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SchemasTest {
    static Stream<Schema> events() {
        return Arrays.stream(Topic.values())
                .flatMap(topic -> topic.schemas().stream())
                .distinct();
    }

    @Test
    void shouldDocumentEveryRecordAndField() {
        List<String> undocumented = new ArrayList<>();
        Stream.concat(events(), Stream.of(Filing.getClassSchema()))
                .forEach(schema -> collectUndocumented(schema, undocumented));

        assertThat(undocumented).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(Topic.class)
    void shouldGiveEachEventWhatItsTopicOrdersBy(Topic topic) {
        List<String> needed = switch (topic.partitioning()) {
            case ANY -> List.of();
            case SUBMISSION, WORKER, SETTINGS -> List.of("envelope");
            case SCOPE -> List.of("envelope", "scope");
            case PROBLEM -> List.of("envelope", "problemId");
            case SOURCE -> List.of("envelope", "source");
        };

        assertThat(topic.schemas())
                .isNotEmpty()
                .allSatisfy(schema -> assertThat(schema.getFields())
                        .extracting(Schema.Field::name)
                        .containsAll(needed));
    }

    private static void collectUndocumented(Schema schema, List<String> found) {
        switch (schema.getType()) {
            case RECORD -> {
                if (schema.getDoc() == null) {
                    found.add(schema.getName());
                }
                for (Schema.Field field : schema.getFields()) {
                    if (field.doc() == null) {
                        found.add(schema.getName() + "." + field.name());
                    }
                    collectUndocumented(field.schema(), found);
                }
            }
            case ARRAY -> collectUndocumented(schema.getElementType(), found);
            case MAP -> collectUndocumented(schema.getValueType(), found);
            case UNION -> schema.getTypes().forEach(branch -> collectUndocumented(branch, found));
            default -> {}
        }
    }
}
