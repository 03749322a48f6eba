package dev.bugline.intake.domain.sources;

import static dev.bugline.intake.domain.sources.Json.text;
import static dev.bugline.platform.domain.scrub.Scrubber.REDACTED;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A secret scanner's SARIF result quotes the secret bare, where the scrubber has no name or shape to know it by. */
final class SecretFindings {
    private static final String SECRET = "secret|credential|passw(?:or)?d|passphrase"
            + "|(?:api|access|private|auth|signing|encryption)[ _-]?(?:key|token)";
    private static final Pattern TOOL = Pattern.compile(
            "(?i)leaks|secret|trufflehog|ggshield|gitguardian|nosey ?parker|kingfisher|talisman|credscan|whispers");
    private static final Pattern NAME = Pattern.compile("(?i)" + SECRET + "|[ _-](?:token|pat)\\b");
    private static final Pattern DESCRIPTION = Pattern.compile("(?i)(?:hard.?coded|leaked|exposed|detected|identified"
            + "|found|committed|embedded)\\b.{0,40}?(?:" + SECRET + "|token|\\bkey)|(?:" + SECRET
            + "|token).{0,20}?\\b(?:hard.?coded|leaked|detected|found|committed)");
    private static final Pattern WEAKNESS =
            Pattern.compile("(?i)(?:cwe\\W{0,4}|\"id\":\")0*+(?:798|256|259|260|312|321|522|540|547|615)\\b");

    /** In a snippet that is a whole line: a literal that is no key, an assigned value, or a word with a digit. */
    private static final Pattern VALUE = Pattern.compile("(?<=[\"'`])(?<!\\w.)[^\"'`\\n]++(?=[\"'`](?!]? ?[:=]))"
            + "|(?<=[:=] ?)[^\\s\"'`,;]++|(?<![\\w+/-])(?=[\\w+/-]{0,64}?\\d)[\\w+/-]{6,}+");

    private static final Set<String> QUOTING = Set.of("snippet", "insertedContent");
    private static final Set<String> NAMING = Set.of("ruleId", "uri", "level", "kind");
    private static final int SHORTEST_VALUE = 3;
    private static final int MAX_VALUES = 200;

    private SecretFindings() {}

    static boolean isOne(String tool, String ruleId, JsonNode rule, JsonNode result) {
        String names = String.join(
                " ",
                ruleId,
                text(rule, "name"),
                text(rule, "shortDescription/text"),
                rule.at("/properties/tags").toString(),
                result.at("/properties/tags").toString());
        String descriptions = text(rule, "fullDescription/text") + "\n" + text(result, "message/text");
        String classes = names + rule.path("properties") + rule.path("relationships") + result.path("taxa");
        return TOOL.matcher(tool).find()
                || NAME.matcher(names).find()
                || DESCRIPTION.matcher(descriptions).find()
                || WEAKNESS.matcher(classes).find();
    }

    /** The result without its snippets, and without their values wherever else it repeats them. */
    static JsonNode withoutSecret(JsonNode result) {
        List<String> snippets = result.findValues("snippet").stream()
                .map(snippet -> (snippet.isObject() ? text(snippet, "text") : text(snippet)).strip())
                .toList();
        Stream<String> parts = snippets.stream()
                .flatMap(snippet -> VALUE.matcher(snippet).results())
                .map(value -> value.group().strip());
        List<String> values = Stream.concat(snippets.stream(), parts)
                .filter(value -> value.length() >= SHORTEST_VALUE && !REDACTED.contains(value))
                .distinct()
                .limit(MAX_VALUES)
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList();
        return without(result, values);
    }

    private static JsonNode without(JsonNode node, List<String> values) {
        if (node.isObject()) {
            ObjectNode copy = JsonNodeFactory.instance.objectNode();
            node.properties().forEach(member -> {
                String name = member.getKey();
                if (!QUOTING.contains(name)) {
                    copy.set(name, NAMING.contains(name) ? member.getValue() : without(member.getValue(), values));
                }
            });
            return copy;
        }
        if (node.isArray()) {
            ArrayNode copy = JsonNodeFactory.instance.arrayNode();
            node.forEach(element -> copy.add(without(element, values)));
            return copy;
        }
        if (!node.isTextual()) {
            return node;
        }
        String clean = node.asText();
        for (String value : values) {
            clean = clean.replace(value, REDACTED);
        }
        return JsonNodeFactory.instance.textNode(clean);
    }
}
