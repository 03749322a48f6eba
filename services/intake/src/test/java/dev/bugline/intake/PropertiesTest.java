package dev.bugline.intake;

import static dev.bugline.intake.Reading.items;
import static dev.bugline.intake.Reading.outcomes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bugline.events.RawReport;
import dev.bugline.events.Report;
import dev.bugline.intake.domain.DateOrder;
import dev.bugline.intake.domain.Dates;
import dev.bugline.intake.domain.Item;
import dev.bugline.intake.domain.markup.Markdown;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;

class PropertiesTest {
    /** Each "@" becomes a word that occurs nowhere else. */
    private static final List<String> LINES = List.of(
            "",
            "",
            "@ and @.",
            "# @",
            "## @",
            "## Steps",
            "## Fix",
            "## Solutions",
            "### Option A: @",
            "### Bug 1: @",
            "### Bug 2: @",
            "## Related",
            "**@**",
            "**Root cause:** @",
            "- **Change**: @",
            "- **Files**: a.py @",
            "- **Risk**: @",
            "Expected: @",
            "Severity: @",
            "Version: @",
            "Title: @",
            "- @",
            "  - @",
            "1. @",
            "    @",
            "\t@(@);",
            "> @",
            "---",
            "===",
            "```",
            "~~~",
            "  ```",
            "| @ | @ |",
            "||@||@||",
            "h2. @",
            "{code}",
            "{code}@{code} @",
            "{quote}",
            "{{@}} *@*",
            "<@> __@__",
            "[@]: @",
            "a.b.CError: @",
            "\tat a.b.@(C.java:1)",
            "2026-01-01 10:00:00 INFO @",
            "Traceback (most recent call last):",
            "  File \"@.py\", line 1, in @");

    @Provide
    Arbitrary<List<String>> documents() {
        return Arbitraries.of(LINES).list().ofMinSize(1).ofMaxSize(14);
    }

    @Provide
    Arbitrary<String> punctuation() {
        return Arbitraries.strings()
                .withChars("ab1 *_[]()<>&#;\\!~|.-+=:{}")
                .ofMinLength(1)
                .ofMaxLength(16);
    }

    @Provide
    Arbitrary<String> samples() throws IOException {
        return Arbitraries.of(SamplesTest.names().toList());
    }

    @Property(seed = "1", tries = 1500)
    void shouldShowEveryWordOfADocument(@ForAll("documents") List<String> lines) {
        StringBuilder text = new StringBuilder("wordqq\n");
        List<String> words = new ArrayList<>();
        String template = String.join("\n", lines);
        for (int at = 0; at < template.length(); at++) {
            char next = template.charAt(at);
            if (next == '@') {
                words.add("w" + words.size() + "q");
            }
            text.append(next == '@' ? words.get(words.size() - 1) : String.valueOf(next));
        }
        List<Report> reports = Reading.reports(items("a.md", text.toString()));

        String shown =
                reports.stream().map(Reading::rendered).toList().toString().toLowerCase(Locale.ROOT);
        assertThat(words)
                .as(text.toString())
                .allSatisfy(word -> assertThat(shown).contains(word));
    }

    @Property(seed = "2", tries = 2000)
    void shouldRenderEscapedTextAsItIs(@ForAll("punctuation") String text) {
        assertThat(Reading.render(Markdown.escape(text))).isEqualTo(text.strip().replaceAll(" +", " "));
    }

    @Property(seed = "3", tries = 600)
    void shouldAnswerADamagedFileWithoutAFaultOfItsOwn(@ForAll("samples") String name, @ForAll long seed) {
        Random random = new Random(seed);
        byte[] bytes = Reading.sample(name);
        for (int hit = 0; hit < 6; hit++) {
            bytes[random.nextInt(bytes.length)] = bytes[random.nextInt(bytes.length)];
        }
        byte[] damaged = Arrays.copyOf(bytes, random.nextBoolean() ? bytes.length : random.nextInt(bytes.length));

        assertThat(outcomes(items(name, damaged)))
                .isNotEmpty()
                .noneMatch(outcome -> outcome.contains("fault in Bugline") || outcome.contains("\n"));
    }

    @Property(seed = "4", tries = 300)
    void shouldReadBackAnyTimeThatIsWrittenUnambiguously(
            @ForAll @LongRange(min = 0, max = 50_000_000) long minutes,
            @ForAll @IntRange(min = -24, max = 28) int halfHours) {
        Instant time = Instant.ofEpochSecond(minutes * 60);
        for (String pattern : List.of(
                "yyyy-MM-dd'T'HH:mm:ssXXX",
                "EEE, d MMM yyyy HH:mm:ss Z",
                "MMMM d, yyyy h:mm a xxx",
                "dd.MM.yyyy HH:mm Z")) {
            String written = DateTimeFormatter.ofPattern(pattern, Locale.US)
                    .format(time.atOffset(ZoneOffset.ofTotalSeconds(halfHours * 1800)));

            assertThat(Dates.read(written, DateOrder.UNKNOWN).time())
                    .as(written)
                    .isEqualTo(time);
        }
    }

    @Property(seed = "5", tries = 300)
    void shouldDeriveTheSameIdWhateverTheLineEnds(@ForAll("documents") List<String> lines) {
        assertThat(id(String.join(" \r\n", lines))).isEqualTo(id(String.join("\n", lines) + "\n"));
    }

    private static String id(String body) {
        return ((Item.Accepted) Reading.INTAKE.read(
                        "raw",
                        RawReport.newBuilder().setTitle("Stale").setBody(body).build()))
                .report()
                .getId();
    }
}
