package dev.bugline.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bugline.e2e.harness.ConfluentClient;
import dev.bugline.e2e.harness.RegistryStandIn;
import dev.bugline.events.RawReport;
import dev.bugline.platform.serde.EventSerde;
import dev.bugline.platform.serde.RegistryClient;
import dev.bugline.schemas.Topic;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Our serde and registry client against Confluent's own client, in both directions. */
class WireFormatTest {
    private static final String CREDENTIALS = RegistryStandIn.USER + ":" + RegistryStandIn.PASSWORD;
    private static final String SUBJECT = "bugline.reports.raw-dev.bugline.events.RawReport";
    private static final RawReport REPORT = RawReport.newBuilder()
            .setTitle("Año nuevo ☃")
            .setLabels(List.of("ui"))
            .build();

    RegistryStandIn registry;
    ConfluentClient confluent;

    @BeforeEach
    void startRegistry() throws IOException {
        registry = new RegistryStandIn();
        confluent = new ConfluentClient(registry.url().toString(), CREDENTIALS);
    }

    @AfterEach
    void stopRegistry() {
        registry.close();
    }

    private EventSerde serde(String credentials) {
        return new EventSerde(new RegistryClient(registry.url(), Optional.of(credentials), true), "bugline.");
    }

    @Test
    void shouldWriteWhatConfluentReads() {
        byte[] value = serde(CREDENTIALS).serialize(Topic.REPORTS_RAW, REPORT);

        assertThat(confluent.decode(value).get("title")).hasToString("Año nuevo ☃");
        assertThat(confluent.decode(value).get("labels")).hasToString("[ui]");
        assertThat(registry.subjects()).containsExactly(SUBJECT);
    }

    @Test
    void shouldReadWhatConfluentWritesUnderAnotherVersionOfTheSchema() throws IOException {
        String schema = """
                {"type": "record", "name": "RawReport", "namespace": "dev.bugline.events", "fields": [
                  {"name": "mood", "type": "int"},
                  {"name": "labels", "type": {"type": "array", "items": "string"}},
                  {"name": "title", "type": "string"}]}""";
        byte[] value =
                confluent.encode(SUBJECT, schema, "{\"mood\": 3, \"labels\": [\"ui\"], \"title\": \"Año nuevo ☃\"}");

        assertThat(serde(CREDENTIALS).deserialize(Topic.REPORTS_RAW, value)).isEqualTo(REPORT);
    }

    @Test
    void shouldBlameTheRecordOnlyWhenTheRegistrySaysThatItsIdIsUnknown() {
        byte[] value = serde(CREDENTIALS).serialize(Topic.REPORTS_RAW, REPORT);

        assertThatThrownBy(() -> serde(CREDENTIALS).deserialize(Topic.REPORTS_RAW, new byte[] {0, 0, 0, 0, 1, 0}))
                .isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> serde("someone:else").deserialize(Topic.REPORTS_RAW, value))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContaining("HTTP 401");
        registry.fail();
        assertThatThrownBy(() -> serde(CREDENTIALS).deserialize(Topic.REPORTS_RAW, value))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContaining("HTTP 500");
    }
}
