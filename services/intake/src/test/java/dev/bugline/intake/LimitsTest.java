package dev.bugline.intake;

import static dev.bugline.intake.Reading.items;
import static dev.bugline.intake.Reading.outcomes;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bugline.events.RawReport;
import dev.bugline.intake.domain.Item;
import dev.bugline.intake.domain.Limits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest {
    @Test
    void shouldRefuseWhatIsNoReportInOneLine() {
        byte[] noise = new byte[4000];
        new Random(1).nextBytes(noise);

        assertThat(outcomes(items("a.md", " \n"))).containsExactly("a.md refused: is empty");
        assertThat(outcomes(items("a.md", noise))).containsExactly("a.md refused: is binary, not text");
        assertThat(outcomes(items("a.json", "[]"))).containsExactly("a.json refused: holds no reports");
        assertThat(outcomes(items("a.gz", new byte[] {0x1f, (byte) 0x8b, 8})))
                .containsExactly("a.gz refused: is a gzip file that is damaged or cut short");
        assertThat(outcomes(items("a.xlsx", "PK\3\4rest")))
                .singleElement()
                .asString()
                .contains("save it as CSV");
        assertThat(outcomes(items("pom.xml", "<project/>")))
                .singleElement()
                .asString()
                .contains("<project>", "JUnit");
    }

    @Test
    void shouldRefuseWhatIsPastALimit() {
        assertThat(outcomes(items("a.md", "word ".repeat(110_000))))
                .containsExactly("a.md refused: " + Limits.REPORT_TOO_LARGE);
        assertThat(outcomes(items("a.json", "{\"title\":" + "[".repeat(10_000))))
                .singleElement()
                .asString()
                .endsWith(Limits.TOO_DEEP);
        assertThat(outcomes(items("a.xml", "<testsuite>".repeat(10_000))))
                .singleElement()
                .asString()
                .endsWith(Limits.TOO_DEEP);
    }

    @Test
    void shouldNotExpandAnXmlEntity(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("private.txt"), "private words");
        String xml =
                "<?xml version=\"1.0\"?><!DOCTYPE t [<!ENTITY e SYSTEM \"%s\">]><testsuite><testcase name=\"a\"><failure>&e;</failure></testcase></testsuite>";

        assertThat(items("a.xml", xml.formatted(file.toUri())))
                .singleElement()
                .isInstanceOf(Item.Refused.class)
                .asString()
                .doesNotContain("private words");
    }

    @Test
    void shouldScrubWhatItRefusesAndSkips() {
        String secret = "password=hunter2hunter2";

        assertThat(items("/home/mallory7/a.jsonl", "{\"title\": \"x\\n" + secret + "\n"))
                .singleElement()
                .asString()
                .contains("password=")
                .doesNotContain("hunter2", "mallory7");
        assertThat(items("a.csv", "Title,Status\n" + secret + ",Done"))
                .singleElement()
                .asString()
                .contains("password=")
                .doesNotContain("hunter2");
        assertThat(items("a.csv", "Title,Api_Key\nStale,hunter2hunter2"))
                .singleElement()
                .asString()
                .contains("Stale")
                .doesNotContain("hunter2");
    }

    @Test
    void shouldLetTheSinksExceptionThroughUntouched() {
        UncheckedIOException failure = new UncheckedIOException(new IOException("full"));

        assertThatThrownBy(() ->
                        Reading.INTAKE.read("a.csv", new ByteArrayInputStream("Title\nStale".getBytes(UTF_8)), item -> {
                            throw failure;
                        }))
                .isSameAs(failure);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "*a",
                "> ",
                "`",
                "## é\nb\n",
                "a.py:1 ",
                "h1. x\n# a\n",
                "Error: x\n at f (/a.js:1:2)\n",
                "|a|\n{code}",
                "Fix: 語\n"
            })
    void shouldFitTheLargestReportIntoAnEvent(String unit) throws IOException {
        String body = unit.repeat((Limits.REPORT_BYTES - 100) / unit.getBytes(UTF_8).length);
        Item item = Reading.INTAKE.read(
                "raw", RawReport.newBuilder().setTitle("Large").setBody(body).build());

        assertThat(item).isInstanceOf(Item.Accepted.class);
        assertThat(((Item.Accepted) item).report().toByteBuffer().remaining()).isLessThan(3 * 1024 * 1024);
    }
}
