package dev.bugline.intake;

import static dev.bugline.intake.Reading.items;
import static dev.bugline.intake.Reading.reports;
import static dev.bugline.intake.Reading.sample;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bugline.events.Report;
import dev.bugline.intake.domain.Item;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The sample reports against their model-labelled expectations, and saved again in other ways. */
class SamplesTest {
    static Stream<String> names() throws IOException {
        return expected().properties().stream().map(Map.Entry::getKey);
    }

    private static JsonNode expected() throws IOException {
        return new ObjectMapper().readTree(sample("expected.json"));
    }

    @ParameterizedTest
    @MethodSource("names")
    void shouldMeetWhatIsExpectedOfEachSample(String name) throws IOException {
        JsonNode expected = expected().path(name);
        List<Item> items = items(name, sample(name));
        List<Report> reports = reports(items);
        String text = reports.stream()
                .map(report -> Reading.rendered(report) + report.getLabels())
                .collect(Collectors.joining("\n"));

        assertThat(items).noneMatch(Item.Refused.class::isInstance);
        assertThat(reports).hasSize(expected.path("tickets").asInt()).allSatisfy(report -> {
            assertThat(report.getKind().name())
                    .isEqualToIgnoringCase(expected.path("type").asText());
            assertThat(Objects.toString(report.getPriority()).toLowerCase(Locale.ROOT))
                    .isEqualToIgnoringCase(expected.path("priority").asText());
        });
        expected.path("must_contain").forEach(wanted -> assertThat(text).contains(wanted.asText()));
        expected.path("must_not_contain").forEach(unwanted -> assertThat(text).doesNotContain(unwanted.asText()));
        assertThat(items.toString()).doesNotContain("FAKE", "/home/", "/Users/");
    }

    @ParameterizedTest
    @MethodSource("names")
    void shouldGiveTheSameReportsHoweverASampleIsSaved(String name) throws IOException {
        String text = new String(sample(name), UTF_8).replace("\ufeff", "").replace("\r\n", "\n");
        List<Report> original = reports(items(name, sample(name)));
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (GZIPOutputStream gzip = new GZIPOutputStream(zipped)) {
            gzip.write(sample(name));
        }

        assertThat(List.of(
                        items("-", text),
                        items(name.toUpperCase(Locale.ROOT), "\ufeff" + text.replace("\n", "\r\n")),
                        items(name, text.replace("\n", "\r")),
                        items(name, "\n" + text.replace("\n", " \n") + "\n\n"),
                        items(name, Normalizer.normalize(text, Normalizer.Form.NFD)),
                        items(name, ("\ufeff" + text).getBytes(UTF_16LE)),
                        items(name, text.getBytes(UTF_16LE)),
                        items(name, ("\ufeff" + text).getBytes(UTF_16BE)),
                        items(name + ".gz", zipped.toByteArray())))
                .allSatisfy(saved -> assertThat(reports(saved)).isEqualTo(original));
        Charset windows = Charset.forName("windows-1252");
        if (windows.newEncoder().canEncode(text)) {
            assertThat(reports(items(name, text.getBytes(windows)))).isEqualTo(original);
        }
    }
}
