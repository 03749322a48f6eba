package dev.bugline.jira.domain.markup;

import static dev.bugline.jira.domain.markup.MarkupPropertiesTest.FOOTER;
import static dev.bugline.jira.domain.markup.MarkupPropertiesTest.length;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class MarkupTest {
    private static final int LIMIT = 32_767;

    static Stream<Arguments> wikiMarkup() {
        return Stream.of(
                arguments("## Cause\n\n**a** *b* ~~c~~ `d`\nnext", "h2. Cause\n\n*a* _b_ -c- {{d}}\nnext"),
                arguments("un**real**ly", "un{*}real{*}ly"),
                arguments("- a\n  1. b\n- [x] c", "* a\n*# b\n* ☑ c"),
                arguments("3. a\n4. b", "* 3. a\n* 4. b"),
                arguments("> a\n\n---", "{quote}\na\n{quote}\n\n----"),
                arguments("| a | b |\n|-|-|\n| x\\|y | |", "||a||b||\n|x&#124;y|\u00a0|"),
                arguments("```java\nint a;\n```", "{code:java}\nint a;\n{code}"),
                arguments("```rust\n{a}", "{noformat}\n{a}\n{noformat}"),
                arguments("```\n{noformat}\n```", "{code:none}\n{noformat}\n{code}"),
                arguments("```\n{noformat}\n{code}\n```", "{{\\{noformat\\}}}\n{{\\{code\\}}}"),
                arguments("{\"a\": 1} and {code}", "\\{\"a\": 1\\} and \\{code\\}"),
                arguments("[a___b___c](http://x/a|b)", "[a&#95;&#95;&#95;b&#95;&#95;&#95;c|http://x/a%7Cb]"),
                arguments("h1. [~bob] !a.png! (y) :D", "h1&#46; \\[\\~bob\\] \\!a.png\\! \\(y) &#58;D"),
                arguments("see https://x.org/a_b_, ftp://y", "see [https://x.org/a_b_], ftp&#58;//y"),
                arguments("well-known snake_case - C:\\Data (ok)?", "well-known snake_case - C:\\Data (ok)?"));
    }

    @ParameterizedTest
    @MethodSource("wikiMarkup")
    void shouldWriteWikiMarkup(String markdown, String wiki) {
        assertThat(Markup.WIKI.render(markdown, FOOTER, LIMIT).value().asText()).isEqualTo(wiki + "\n\n" + FOOTER);
    }

    static Stream<Arguments> adfShapes() {
        return Stream.of(
                arguments("# a", "heading(a)"),
                arguments("a\n**b `c`**", "paragraph(a hardBreak b :strong c:code)"),
                arguments("<b>a</b> @bob :smile:", "paragraph(<b>a</b> @bob :smile:)"),
                arguments("![shot](https://x/a.png)", "paragraph(shot:link)"),
                arguments("[a](javascript:b)", "paragraph(a (javascript:b))"),
                arguments("[error]: timeout", "paragraph([error]: timeout)"),
                arguments("a\0\u001b", "paragraph(a\ufffd␛)"),
                arguments("```no such file\nb", "codeBlock(no such file\nb)"),
                arguments("- [ ] a\n  - [x] b", "taskList(taskItem(a) taskList(taskItem(b)))"),
                arguments("- [ ] a\n- b", "bulletList(listItem(paragraph(☐ a)) listItem(paragraph(b)))"),
                arguments("1. # a", "orderedList(listItem(paragraph(a:strong)))"),
                arguments("> |a|\n> |-|\n> |b|", "blockquote(paragraph(a:strong) paragraph(b))"),
                arguments(
                        "|a|\n|-|\n|b|c",
                        "table(tableRow(tableHeader(paragraph(a))) tableRow(tableCell(paragraph(b |c))))"));
    }

    @ParameterizedTest
    @MethodSource("adfShapes")
    void shouldWriteAdf(String markdown, String shape) {
        assertThat(shape(Markup.ADF.render(markdown, FOOTER, LIMIT).value()))
                .isEqualTo("doc(" + shape + " paragraph(" + FOOTER + "))");
    }

    @ParameterizedTest
    @EnumSource
    void shouldCutBetweenBlocks(Markup markup) {
        Rendered rendered = markup.render("a".repeat(20_000) + "\n\n" + "z".repeat(20_000), FOOTER, LIMIT);

        assertThat(rendered.cut()).isTrue();
        assertThat(lines(rendered)).containsExactly("a".repeat(20_000), Markup.CUT_NOTICE, FOOTER);
    }

    @ParameterizedTest
    @EnumSource
    void shouldCutAtALineInsideABlockThatIsTooLarge(Markup markup) {
        Rendered rendered = markup.render("```\n" + "at 😀.run()\n".repeat(9_000), FOOTER, LIMIT);

        assertThat(length(rendered.value())).isBetween(LIMIT - 20, LIMIT);
        assertThat(lines(rendered).stream().distinct()).containsExactly("at 😀.run()", Markup.CUT_NOTICE, FOOTER);
    }

    @ParameterizedTest
    @EnumSource
    void shouldBoundNestingAndTables(Markup markup) {
        int many = 10_000;
        List<String> texts = List.of(
                "deep " + "*".repeat(many) + "a" + "*".repeat(many),
                "deep " + "![".repeat(many) + "a" + "](b)".repeat(many),
                "> - ".repeat(many / 10) + "deep",
                "deep" + "|a".repeat(999) + "\n" + "|-".repeat(1000) + "\n" + "b\n".repeat(many));

        for (String text : texts) {
            JsonNode value = markup.render(text, FOOTER, LIMIT).value();
            assertThat(length(value)).isLessThanOrEqualTo(LIMIT);
            assertThat(Markup.plainText(value)).contains("deep").endsWith(FOOTER);
        }
    }

    @Test
    void shouldSayThatItCutATextWithTooManyBrackets() {
        assertThat(Markup.ADF.render("[".repeat(40_000), FOOTER, 1_000_000).cut())
                .isTrue();
    }

    @Test
    void shouldRefuseALimitWithNoRoomForTheFooter() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Markup.WIKI.render("a", FOOTER, 50))
                .withMessageContaining("no room for the footer");
    }

    @Test
    void shouldReadWikiMarkupThatPeopleWrote() {
        String wiki =
                "h2. *Crash* in {{a\\[0\\]}}\r\nsee [log|https://x/y]{code:java}\r\n\tat a.*b*(C.java:1){code}end";

        assertThat(Markup.plainText(TextNode.valueOf(wiki)))
                .isEqualTo("Crash in a[0]\nsee log (https://x/y)\n\tat a.*b*(C.java:1)\nend");
    }

    @Test
    void shouldReadAdfThatPeopleWrote() throws IOException {
        JsonNode document = new ObjectMapper().readTree("""
                {"type": "doc", "content": [
                  {"type": "panel", "content": [{"type": "paragraph", "content": [
                    {"type": "mention", "attrs": {"text": "@support"}}, {"type": "hardBreak"},
                    {"type": "inlineCard", "attrs": {"url": "https://x/y"}}]}]},
                  {"type": "expand", "attrs": {"title": "Log"}, "content": [
                    {"type": "codeBlock", "content": [{"type": "text", "text": "a\\n b"}]}]}]}
                """);

        assertThat(Markup.plainText(document)).isEqualTo("@support\nhttps://x/y\nLog\na\n b");
    }

    @Test
    void shouldReadNothingAsEmptyText() {
        assertThat(Markup.plainText(null)).isEmpty();
        assertThat(Markup.plainText(NullNode.getInstance())).isEmpty();
    }

    private static List<String> lines(Rendered rendered) {
        return Markup.plainText(rendered.value())
                .lines()
                .filter(line -> !line.isEmpty())
                .toList();
    }

    private static String shape(JsonNode node) {
        if (node.has("text")) {
            StringJoiner text = new StringJoiner(":").add(node.get("text").asText());
            node.path("marks").forEach(mark -> text.add(mark.get("type").asText()));
            return text.toString();
        }
        String type = node.get("type").asText();
        StringJoiner children = new StringJoiner(" ", type + "(", ")").setEmptyValue(type);
        node.path("content").forEach(child -> children.add(shape(child)));
        return children.toString();
    }
}
