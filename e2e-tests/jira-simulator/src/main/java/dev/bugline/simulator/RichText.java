package dev.bugline.simulator;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.google.common.collect.ImmutableSet;
import java.util.List;

/** Converts between plain text and stored rich text, which is packed ADF or a string of wiki markup. */
final class RichText {
    private static final ImmutableSet<String> LINE_ENDING =
            ImmutableSet.of("paragraph", "heading", "codeBlock", "taskItem", "decisionItem", "hardBreak");

    private RichText() {}

    /** The visible text of ADF, a line for each block; wiki markup is left as it is. */
    static String plain(JsonNode stored) {
        if (stored.isTextual()) {
            return stored.asText();
        }
        StringBuilder text = new StringBuilder();
        append(Json.unpack(stored), text);
        return text.toString().stripTrailing();
    }

    /** What pasting the text into Jira's editor stores. */
    static JsonNode pasted(String text, boolean asAdf) {
        if (text.isEmpty()) {
            return NullNode.instance;
        }
        if (!asAdf) {
            return TextNode.valueOf(text);
        }
        List<ObjectNode> paragraphs = text.lines()
                .map(line -> Json.object(
                        "type",
                        "paragraph",
                        "content",
                        line.isEmpty() ? List.of() : List.of(Json.object("type", "text", "text", line))))
                .toList();
        return Json.pack(Json.object("type", "doc", "version", 1, "content", paragraphs));
    }

    /** Cloud serves the same text through both versions of its API. */
    static JsonNode forVersion(JsonNode stored, int version) {
        return stored.isNull() || stored.isTextual() == (version == 2) ? stored : pasted(plain(stored), version == 3);
    }

    private static void append(JsonNode node, StringBuilder text) {
        text.append(node.path("text").asText());
        node.path("content").forEach(child -> append(child, text));
        if (LINE_ENDING.contains(node.path("type").asText())) {
            text.append('\n');
        }
    }
}
