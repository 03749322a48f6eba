package dev.bugline.planning.model;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import dev.bugline.platform.domain.BuglineException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An agent's or a skill's file: YAML between two rows of dashes, and then Markdown. */
record FrontMatter(String source, String yaml, String body) {
    private static final Pattern PARTS = Pattern.compile("(?s)\\s*+---[ \\t]*+\\n(.*?\\n)??---[ \\t]*+(?:\\n|$)(.*)");

    static FrontMatter of(String source, String text) {
        String lines = text.replace("\r\n", "\n");
        Matcher parts = PARTS.matcher(lines);
        return parts.matches()
                ? new FrontMatter(
                        source,
                        Strings.nullToEmpty(parts.group(1)),
                        parts.group(2).strip())
                : new FrontMatter(source, "", lines.strip());
    }

    /** Looks at one line only, since people's descriptions are often not valid YAML and must not stop Bugline. */
    boolean says(String field, String value) {
        return Pattern.compile("(?mi)^" + field + " *: *[\"']?" + value + "[\"']? *(?:#.*)?$")
                .matcher(yaml)
                .find();
    }

    /** From a YAML list, or from names between commas. */
    List<String> skills() {
        try {
            JsonNode skills = new YAMLMapper().readTree(yaml).path("skills");
            return (skills.isArray() ? skills.valueStream() : Stream.of(skills))
                    .flatMap(names ->
                            Splitter.on(',').trimResults().omitEmptyStrings().splitToStream(names.asText("")))
                    .distinct()
                    .toList();
        } catch (JsonProcessingException e) {
            String line = e.getLocation() == null ? "" : ":" + (e.getLocation().getLineNr() + 1);
            throw new BuglineException(
                    source + line + ": the front matter is not valid YAML. Quote any value that holds a colon.", e);
        }
    }
}
