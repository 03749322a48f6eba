package dev.bugline.jira.domain.markup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.bugline.events.Marker;
import dev.bugline.platform.domain.Footers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class MarkupPropertiesTest {
    static final Marker MARKER = new Marker("p-" + "0a".repeat(16), "r-" + "1b".repeat(16), List.of());
    static final String FOOTER = Footers.of(MARKER);

    @Property(tries = 1000, seed = "1")
    void shouldLoseNoWord(@ForAll long seed, @ForAll Markup markup) {
        RandomMarkdown markdown = RandomMarkdown.of(seed);

        Rendered rendered = markup.render(markdown.text(), FOOTER, Integer.MAX_VALUE);

        String text = Markup.plainText(rendered.value());
        assertThat(rendered.cut()).isFalse();
        assertThat(markdown.words()).as(markdown.text()).allMatch(text::contains);
        assertThat(text).endsWith(FOOTER).doesNotContain("\0");
    }

    @Property(tries = 300, seed = "2")
    void shouldHoldTheLimitAndKeepTheFooter(
            @ForAll long seed, @ForAll Markup markup, @ForAll @IntRange(min = 350, max = 2500) int limit) {
        String markdown = RandomMarkdown.of(seed).text();

        Rendered rendered = markup.render(markdown, FOOTER, limit);

        String text = Markup.plainText(rendered.value());
        int wholeLength = length(markup.render(markdown, FOOTER, 1_000_000).value());
        assertThat(length(rendered.value())).isLessThanOrEqualTo(limit);
        assertThat(rendered.cut()).isEqualTo(wholeLength > limit).isEqualTo(text.contains(Markup.CUT_NOTICE));
        assertThat(Footers.ticketMarker(text)).contains(MARKER);
    }

    @Test
    void shouldWriteAdfThatItsSchemaAccepts() throws IOException {
        String shared = System.getProperty("bugline.shared");
        assumeTrue(shared != null, "needs the ADF schema");
        Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_4)
                .getSchema(Files.readString(Path.of(shared, "jira", "adf-full.schema.json")));

        for (int seed = 0; seed < 150; seed++) {
            String markdown = RandomMarkdown.of(seed).text();
            JsonNode document = Markup.ADF
                    .render(markdown, FOOTER, seed % 2 == 0 ? 32_767 : 350 + 10 * seed)
                    .value();
            assertThat(schema.validate(document)).as(markdown).isEmpty();
        }
    }

    static int length(JsonNode value) {
        return (value.isTextual() ? value.asText() : value.toString()).length();
    }
}
