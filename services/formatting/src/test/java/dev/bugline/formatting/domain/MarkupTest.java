package dev.bugline.formatting.domain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.Test;

class MarkupTest {
    private static final Parser PARSER =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();

    @Provide
    Arbitrary<String> markup() {
        return Arbitraries.of(
                        "\n", "\n", "\n\n", "\r\n", " ", "    ", "\t", "# ", "## ", "#", "```", "````", "~~~", "`",
                        "---", "===", "-", "- ", "+ ", "1. ", "2)", "> ", "*", "**", "_", "\\", "|", "[a]", "(b)", "![",
                        ":", "&amp;", "<!--", "-->", "<pre>", "<?", "<b>", "word", "é")
                .list()
                .ofMaxSize(14)
                .map(pieces -> String.join("", pieces));
    }

    @Property(seed = "1", tries = 3000)
    void shouldKeepPlainTextAsText(@ForAll("markup") String plain) {
        String line = Markdown.oneLine(plain);
        String html = line.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");

        assertThat(html(Markdown.escape(plain))).isEqualTo(line.isEmpty() ? "" : "<p>" + html + "</p>\n");
        assertThat(html("## " + Markdown.escape(plain))).isEqualTo("<h2>" + html + "</h2>\n");
        assertThat(html(Markdown.code(plain))).isEqualTo(line.isEmpty() ? "" : "<p><code>" + html + "</code></p>\n");
        assertThat(html(Markdown.escapeAroundCode(plain)).replaceAll("</?(p|code)>", ""))
                .doesNotContain("<");
    }

    @Property(seed = "2", tries = 5000)
    void shouldLetNoSectionSwallowOrOutrankTheNext(@ForAll("markup") String text) {
        String enclosed = Enclosure.below(2, text);
        String html = html(enclosed + "\n\n## Next");

        assertThat(html).endsWith("<h2>Next</h2>\n").containsOnlyOnce("<h2>").doesNotContain("<h1>");
        assertThat(enclosed.split("word", -1)).hasSameSizeAs(text.split("word", -1));
    }

    @Test
    void shouldKeepTheRanksOfHeadingsAndLeaveCodeAlone() {
        assertThat(Enclosure.below(2, "Top\n===\n## Inner\n```sh\n# comment"))
                .isEqualTo("### Top\n#### Inner\n```sh\n# comment\n```");
    }

    @Test
    void shouldBearQuotesNestedWithoutLimit() {
        assertThat(Enclosure.below(2, ">".repeat(20_000) + " # deep")).endsWith("# deep");
    }

    @Test
    void shouldLinkOnlyToTheWebAndKeepTheAddressWhole() {
        assertThat(Markdown.link("a", "javascript:alert(1)")).isEqualTo("a");
        assertThat(Markdown.link("a", "https://example.test/a b)[x](y"))
                .isEqualTo("[a](https://example.test/a%20b%29[x]%28y)");
    }

    private static String html(String commonMark) {
        return HtmlRenderer.builder().build().render(PARSER.parse(commonMark));
    }
}
