package dev.bugline.jira.domain.markup;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Markdown made of numbered words among the signs of CommonMark and of wiki markup. */
record RandomMarkdown(String text, List<String> words) {
    private static final List<String> LINE_STARTS = List.of(
            "",
            "",
            "",
            "",
            "\n",
            "\n",
            "# ",
            "### ",
            "> ",
            "- ",
            "  - ",
            "    - ",
            "1. ",
            "7. ",
            "- [ ] ",
            "- [x] ",
            "  ",
            "    ",
            "| ",
            "h1. ",
            "bq. ",
            "---\n",
            "===\n",
            "```\n",
            "```java\n",
            "~~~ a ",
            "<div>",
            "[a]: ",
            "\n| a | b |\n|---|---|\n| ",
            "\n- | a | b |\n  |---|---|\n  | ");
    private static final List<String> SIGNS = List.of(
            " ",
            " ",
            " ",
            " ",
            " ",
            " ",
            "*",
            "**",
            "_",
            "__",
            "~~",
            "~",
            "`",
            "`",
            "[",
            "]",
            "![",
            "|",
            " | ",
            "\\",
            "\\\\",
            "-",
            "--",
            "+",
            "^",
            "??",
            "!",
            "#",
            "{",
            "}",
            "{{",
            "}}",
            "{code}",
            "{code:java}",
            "{noformat}",
            "{quote}",
            "{color:red}",
            "[~bob]",
            "!a.png!",
            ":)",
            ":(",
            ";)",
            ":D",
            "(y)",
            "(*r)",
            "(",
            ")",
            ":",
            ";",
            "<b>",
            "&amp;",
            "&amp;#92;",
            "&#10;",
            "&#13;",
            "\0",
            "\u001b",
            "\t",
            "é",
            "😀",
            "](https://example.com/a_b)",
            "](javascript:x)",
            "](a \"b\")",
            " https://example.com/?a=1&b ",
            "ftp://a/b",
            "<a@example.com>");

    static RandomMarkdown of(long seed) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder();
        List<String> words = new ArrayList<>();
        for (int lines = random.nextInt(25); lines >= 0; lines--) {
            for (int starts = random.nextInt(3); starts >= 0; starts--) {
                text.append(LINE_STARTS.get(random.nextInt(LINE_STARTS.size())));
            }
            for (int parts = random.nextInt(12); parts > 0; parts--) {
                if (random.nextInt(3) == 0) {
                    words.add("w" + words.size() + "w");
                    text.append(words.get(words.size() - 1));
                } else {
                    text.append(SIGNS.get(random.nextInt(SIGNS.size())));
                }
            }
            text.append('\n');
        }
        return new RandomMarkdown(text.toString(), words);
    }
}
