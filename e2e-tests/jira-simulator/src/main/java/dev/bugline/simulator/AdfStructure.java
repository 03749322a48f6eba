package dev.bugline.simulator;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Range;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The rules of Atlassian Document Format on which nodes go where, and on what each needs. */
final class AdfStructure {
    private record Rule(Set<String> children, boolean needsContent, Set<String> attributes) {}

    private static final String INLINE = "text hardBreak mention emoji date status inlineCard mediaInline placeholder";
    private static final String QUOTABLE = "paragraph bulletList orderedList codeBlock mediaSingle ";
    private static final String IN_PANEL = QUOTABLE + "mediaGroup heading taskList rule blockCard decisionList ";
    private static final String IN_CELL = IN_PANEL + "panel blockquote embedCard nestedExpand ";
    private static final ImmutableSet<String> MARKS =
            words("link em strong strike code subsup underline textColor backgroundColor annotation");
    private static final ImmutableSet<String> MARKS_BESIDE_CODE = words("code link annotation");
    private static final ImmutableSet<String> MEMBERS = words("type content attrs marks text version");
    private static final ImmutableMap<String, Rule> RULES = ImmutableMap.<String, Rule>builder()
            .put("doc", rule(IN_PANEL + "panel blockquote embedCard table expand", false, ""))
            .put("paragraph", rule(INLINE, false, ""))
            .put("heading", rule(INLINE, false, "level"))
            .put("codeBlock", rule("text", false, ""))
            .put("blockquote", rule(QUOTABLE + "mediaGroup", true, ""))
            .put("bulletList", rule("listItem", true, ""))
            .put("orderedList", rule("listItem", true, ""))
            .put("listItem", rule(QUOTABLE + "taskList", true, ""))
            .put("taskList", rule("taskItem blockTaskItem taskList", true, "localId"))
            .put("taskItem", rule(INLINE, false, "localId state"))
            .put("blockTaskItem", rule("paragraph", true, "localId state"))
            .put("decisionList", rule("decisionItem", true, "localId"))
            .put("decisionItem", rule(INLINE, false, "localId state"))
            .put("panel", rule(IN_PANEL, true, "panelType"))
            .put("expand", rule(IN_CELL + "table", true, ""))
            .put(
                    "nestedExpand",
                    rule(QUOTABLE + "mediaGroup heading taskList rule decisionList panel blockquote", true, ""))
            .put("table", rule("tableRow", true, ""))
            .put("tableRow", rule("tableCell tableHeader", false, ""))
            .put("tableCell", rule(IN_CELL, true, ""))
            .put("tableHeader", rule(IN_CELL, true, ""))
            .put("mediaSingle", rule("media caption", true, ""))
            .put("mediaGroup", rule("media", true, ""))
            .put("caption", rule(INLINE, false, ""))
            .put("mention", rule("", false, "id"))
            .put("emoji", rule("", false, "shortName"))
            .put("date", rule("", false, "timestamp"))
            .put("status", rule("", false, "text color"))
            .buildOrThrow();
    private static final Rule LEAF = rule("", false, "");

    private AdfStructure() {}

    static boolean isValid(JsonNode document) {
        return typeOf(document).equals("doc")
                && document.path("version").isInt()
                && document.path("version").asInt() == 1
                && document.has("content")
                && isValidNode(document, "");
    }

    private static boolean isValidNode(JsonNode node, String parent) {
        String type = typeOf(node);
        Rule rule = RULES.getOrDefault(type, LEAF);
        JsonNode content = node.path("content");
        if (!hasKnownMembers(node)
                || (node.has("content")
                        && (!content.isArray() || rule.children().isEmpty()))
                || (rule.needsContent() && content.isEmpty())) {
            return false;
        }
        for (String attribute : rule.attributes()) {
            if (!node.path("attrs").hasNonNull(attribute)) {
                return false;
            }
        }
        for (JsonNode child : content) {
            if (!rule.children().contains(typeOf(child)) || !isValidNode(child, type)) {
                return false;
            }
        }
        return switch (type) {
            case "text" ->
                node.path("text").isTextual()
                        && !node.path("text").asText().isEmpty()
                        && areValidMarks(node.path("marks"), parent);
            case "heading" ->
                Range.closed(1, 6).contains(node.path("attrs").path("level").intValue());
            case "taskItem", "blockTaskItem" ->
                List.of("TODO", "DONE")
                        .contains(node.path("attrs").path("state").asText());
            case "codeBlock" -> !node.path("attrs").path("language").isNull();
            default -> true;
        };
    }

    private static boolean hasKnownMembers(JsonNode node) {
        for (Map.Entry<String, JsonNode> member : node.properties()) {
            if (!MEMBERS.contains(member.getKey()) || member.getValue().isNull()) {
                return false;
            }
        }
        return true;
    }

    private static boolean areValidMarks(JsonNode marks, String parent) {
        if (marks.isEmpty()) {
            return true;
        }
        Set<String> types = new HashSet<>();
        for (JsonNode mark : marks) {
            types.add(typeOf(mark));
            if (typeOf(mark).equals("link") && !mark.path("attrs").path("href").isTextual()) {
                return false;
            }
        }
        return !parent.equals("codeBlock") && (types.contains("code") ? MARKS_BESIDE_CODE : MARKS).containsAll(types);
    }

    private static String typeOf(JsonNode node) {
        return node.path("type").asText();
    }

    private static Rule rule(String children, boolean needsContent, String attributes) {
        return new Rule(words(children), needsContent, words(attributes));
    }

    private static ImmutableSet<String> words(String text) {
        return ImmutableSet.copyOf(Splitter.on(' ').omitEmptyStrings().split(text));
    }
}
