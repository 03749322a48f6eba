package dev.bugline.jira.domain.markup;

import com.fasterxml.jackson.databind.JsonNode;

/** Takes the text out of any ADF document, a line for each block. */
final class AdfReader {
    private final StringBuilder text = new StringBuilder();

    private AdfReader() {}

    static String read(JsonNode document) {
        AdfReader reader = new AdfReader();
        reader.children(document);
        return reader.text.toString().stripTrailing();
    }

    private void children(JsonNode parent) {
        parent.path("content").forEach(this::node);
    }

    private void node(JsonNode node) {
        JsonNode attributes = node.path("attrs");
        switch (node.path("type").asText()) {
            case "text" -> textWithAddress(node);
            case "hardBreak" -> text.append('\n');
            case "mention", "status", "emoji" ->
                text.append(attributes
                        .path("text")
                        .asText(attributes.path("shortName").asText("")));
            case "inlineCard" -> text.append(attributes.path("url").asText(""));
            case "blockCard", "embedCard" -> line(attributes.path("url").asText(""));
            case "expand", "nestedExpand" -> {
                line(attributes.path("title").asText(""));
                children(node);
            }
            case "tableRow" -> {
                String separator = "";
                for (JsonNode cell : node.path("content")) {
                    text.append(separator).append(read(cell));
                    separator = " | ";
                }
                line("");
            }
            default -> {
                children(node);
                if (node.has("content")) {
                    line("");
                }
            }
        }
    }

    private void textWithAddress(JsonNode node) {
        String words = node.path("text").asText("");
        text.append(words);
        for (JsonNode mark : node.path("marks")) {
            String href = mark.path("attrs").path("href").asText(words);
            if (!href.equals(words)) {
                text.append(" (").append(href).append(')');
            }
        }
    }

    private void line(String rest) {
        text.append(rest);
        if (!text.isEmpty() && text.charAt(text.length() - 1) != '\n') {
            text.append('\n');
        }
    }
}
