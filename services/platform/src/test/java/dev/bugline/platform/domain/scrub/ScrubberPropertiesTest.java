package dev.bugline.platform.domain.scrub;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScrubberPropertiesTest {
    private static final Scrubber SCRUBBER = new Scrubber(List.of());
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String SECRET = "q7Zk2Lw9" + "Xv4Rb8Tn" + "1Mc6Yd3H";
    private static final List<String> SAMPLES = Stream.of("passwords.txt", "keys.txt", "ordinary.txt", "homes.txt")
            .flatMap(Samples::lines)
            .map(sample -> sample.replace("§", SECRET))
            .toList();

    @Property(tries = 3000, seed = "1")
    void shouldBeIdempotentAndKeepLines(@ForAll long seed) {
        String text = fragments(new Random(seed));

        String clean = SCRUBBER.scrub(text);

        assertThat(SCRUBBER.scrub(clean)).isEqualTo(clean);
        assertThat(clean.split("\n", -1)).hasSameSizeAs(text.split("\n", -1));
    }

    @Property(tries = 1000, seed = "2")
    void shouldRemoveASecretWhateverStandsAroundIt(@ForAll long seed) {
        Random random = new Random(seed);
        String password = "Zx" + random.nextInt(1_000_000) + "yW9";

        String clean = SCRUBBER.scrub(fragments(random) + "\nDB_PASSWORD=" + password + "\n" + fragments(random));

        assertThat(clean).doesNotContain(password);
    }

    @Property(tries = 3000, seed = "3")
    void shouldKeepJsonValid(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        String json = JSON.writeValueAsString(
                JSON.createObjectNode().put("a", fragments(random)).put("b", fragments(random)));

        assertThat(JSON.readTree(SCRUBBER.scrub(json)).size()).as(json).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "password=a1",
                "password=\"",
                "cookie=a=;",
                "|password|\n|-|\n",
                "://a:",
                "eyJ-",
                "sk-",
                "curl ",
                "\\",
                "a"
            })
    void shouldGetThroughLongRepetition(String unit) {
        String start = "-----BEGIN " + "PRIVATE KEY-----\n";

        String clean = SCRUBBER.scrub(start + unit.repeat(50_000 / unit.length()) + "\n\ntoken=" + SECRET);

        assertThat(clean).doesNotContain(SECRET);
    }

    private static String fragments(Random random) {
        StringBuilder text = new StringBuilder();
        for (int left = random.nextInt(5); left >= 0; left--) {
            String sample = SAMPLES.get(random.nextInt(SAMPLES.size()));
            int start = random.nextBoolean() ? 0 : random.nextInt(sample.length());
            text.append(sample, start, random.nextInt(start, sample.length() + 1));
        }
        return text.toString();
    }
}
