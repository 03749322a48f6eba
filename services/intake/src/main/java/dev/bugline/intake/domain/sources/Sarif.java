package dev.bugline.intake.domain.sources;

import static dev.bugline.intake.domain.sources.Json.elements;
import static dev.bugline.intake.domain.sources.Json.text;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.google.common.primitives.Doubles;
import dev.bugline.events.Citation;
import dev.bugline.events.SectionKind;
import dev.bugline.intake.domain.Texts;
import dev.bugline.intake.domain.report.Candidate;
import dev.bugline.platform.domain.scrub.Scrubber;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One run of a SARIF 2.1.0 log. Each result is one candidate. */
final class Sarif {
    private static final Pattern ARGUMENT = Pattern.compile("\\{\\{|}}|\\{(\\d{1,2})}");
    private static final Pattern PLACE_LINK = Pattern.compile("\\[([^\\[\\]]{1,300}+)]\\(\\d++\\)");
    private static final Set<String> NO_FAULT = Set.of("pass", "notapplicable", "informational");
    private static final int MAX_TEXT = 4000;
    private static final int MAX_PLACES = 20;
    private static final int MAX_HEADLINE = 120;

    private final JsonNode run;
    private final String tool;
    private final Map<String, JsonNode> rules = new HashMap<>();

    private Sarif(JsonNode run) {
        this.run = run;
        this.tool = text(run, "tool/driver/name");
        List<JsonNode> components = new ArrayList<>(elements(run.at("/tool/extensions")));
        components.add(run.at("/tool/driver"));
        components.forEach(component ->
                elements(component.path("rules")).forEach(rule -> rules.put(text(rule, "id"), rule)));
    }

    static boolean isLog(JsonNode value) {
        return value.path("runs").isArray() && !value.has("title");
    }

    static List<Candidate> read(JsonNode log) {
        if (text(log, "version").startsWith("1.")) {
            return List.of(Candidate.refused("is SARIF 1; have the tool write version 2.1.0", ""));
        }
        List<Candidate> candidates = new ArrayList<>();
        for (JsonNode run : elements(log.path("runs"))) {
            Sarif reader = new Sarif(run);
            elements(run.path("results")).forEach(result -> candidates.add(reader.result(result)));
        }
        return candidates.isEmpty() ? List.of(Candidate.skipped("SARIF log", "holds no findings")) : candidates;
    }

    private Candidate result(JsonNode written) {
        JsonNode indexed =
                run.at("/tool/driver/rules").path(written.path("ruleIndex").asInt(-1));
        String ruleId = Texts.firstOf(text(written, "ruleId", "rule/id"), text(indexed, "id"));
        JsonNode rule = rules.getOrDefault(ruleId, indexed.isObject() ? indexed : MissingNode.getInstance());
        JsonNode result =
                SecretFindings.isOne(tool, ruleId, rule, written) ? SecretFindings.withoutSecret(written) : written;
        String message = message(result.path("message"), rule);
        String headline = Texts.firstOf(Texts.firstLine(message), text(rule, "shortDescription/text", "name"));
        if (headline.isEmpty() && ruleId.isEmpty()) {
            return Candidate.refused("is a finding with neither a message nor a rule", result.toString());
        }
        Citation place = place(result.at("/locations/0"));
        String level = Texts.firstOf(text(result, "level"), text(rule, "defaultConfiguration/level"), "warning");
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put(
                "Location",
                place == null ? text(result, "locations/0/logicalLocations/0/fullyQualifiedName") : shown(place));
        facts.put("Rule", (ruleId + " " + Texts.shorten(text(rule, "shortDescription/text"), MAX_TEXT)).strip());
        facts.put("Level", level);
        facts.put("Tool", (tool + " " + text(run, "tool/driver/semanticVersion", "tool/driver/version")).strip());
        facts.put("Help", text(rule, "helpUri"));
        Candidate candidate = new Candidate("sarif")
                .sourceId(text(result, "guid"))
                .title(title(ruleId, headline, place))
                .created(text(run, "invocations/0/endTimeUtc", "invocations/0/startTimeUtc"))
                .rating(rating(Texts.firstOf(
                        text(result, "properties/security-severity"), text(rule, "properties/security-severity"))))
                .type("bug")
                .labels(Json.names(rule.at("/properties/tags")).stream()
                        .filter("security"::equalsIgnoreCase)
                        .toList())
                .identity("sarif", identity(result, ruleId, place))
                .commit(text(run, "versionControlProvenance/0/revisionId"))
                .prose(SectionKind.SUMMARY, "", message)
                .facts(SectionKind.EVIDENCE, "Finding", facts)
                .code(SectionKind.EVIDENCE, "Code", text(result, "locations/0/physicalLocation/region/snippet/text"))
                .prose(
                        SectionKind.EVIDENCE,
                        "Path through the code",
                        places(result.at("/codeFlows/0/threadFlows/0/locations")))
                .prose(SectionKind.EVIDENCE, "Related places", places(result.path("relatedLocations")))
                .prose(SectionKind.OTHER, "About the rule", Texts.shorten(text(rule, "fullDescription/text"), MAX_TEXT))
                .prose(
                        SectionKind.REMEDY,
                        "Suggested fix",
                        Texts.shorten(text(result, "fixes/0/description/text"), MAX_TEXT));
        return (place == null ? candidate : candidate.cite(place)).skip(skipReason(result, level));
    }

    private static String title(String ruleId, String headline, @Nullable Citation place) {
        int sentence = headline.indexOf(". ");
        String brief = Texts.shorten(
                sentence > 20 ? headline.substring(0, sentence) : headline.replaceFirst("\\.$", ""), MAX_HEADLINE);
        String where = place == null ? "" : shown(place);
        // Semgrep's ids are long dotted paths that end in the rule's name.
        String name = ruleId.length() > 40 ? ruleId.substring(ruleId.lastIndexOf('.') + 1) : ruleId;
        return (name.isEmpty() || brief.isEmpty() ? name + brief : name + ": " + brief)
                + (where.isEmpty() ? "" : " (" + where.substring(where.lastIndexOf('/') + 1) + ")");
    }

    /** A suppression holds unless it is under review or was rejected. */
    private static String skipReason(JsonNode result, String level) {
        List<JsonNode> suppressions = elements(result.path("suppressions"));
        if (!suppressions.isEmpty()
                && suppressions.stream()
                        .allMatch(one -> Set.of("", "accepted").contains(Texts.key(text(one, "status", "state"))))) {
            String why = text(suppressions.get(0), "justification");
            return why.isEmpty() ? "is suppressed" : "is suppressed: " + why;
        }
        if (Texts.key(text(result, "baselineState")).equals("absent")) {
            return "is no longer found";
        }
        String kind = Texts.key(text(result, "kind"));
        return NO_FAULT.contains(kind) || (kind.isEmpty() && level.equalsIgnoreCase("none")) ? "reports no fault" : "";
    }

    private String message(JsonNode message, JsonNode rule) {
        String id = text(message, "id");
        String template = Texts.firstOf(
                text(message, "text", "markdown"),
                text(rule.path("messageStrings").path(id), "text"),
                text(run.at("/tool/driver/globalMessageStrings").path(id), "text"));
        JsonNode arguments = message.path("arguments");
        String filled = arguments.isEmpty()
                ? template
                : ARGUMENT.matcher(Texts.shorten(template, MAX_TEXT))
                        .replaceAll(slot -> Matcher.quoteReplacement(
                                slot.group(1) == null
                                        ? slot.group().substring(1)
                                        : Texts.shorten(
                                                arguments
                                                        .path(Integer.parseInt(slot.group(1)))
                                                        .asText(slot.group()),
                                                300)));
        return PLACE_LINK.matcher(filled).replaceAll("$1");
    }

    /** A partial fingerprint identifies a finding only together with its tool, rule and file. */
    private String identity(JsonNode result, String ruleId, @Nullable Citation place) {
        Map<String, String> prints = Json.members(
                result.path(result.path("fingerprints").isEmpty() ? "partialFingerprints" : "fingerprints"));
        // Some tools write a placeholder such as "requires login" for every finding.
        prints.values().removeIf(print -> print.isBlank() || print.contains(" "));
        String print = prints.getOrDefault("primaryLocationLineHash", String.join(",", prints.values()));
        // A fingerprint that held the secret no longer tells one finding from another.
        return print.isEmpty() || print.contains(Scrubber.REDACTED)
                ? ""
                : String.join(":", tool, ruleId, place == null ? "" : place.getPath(), print);
    }

    private @Nullable Citation place(JsonNode location) {
        JsonNode physical = location.path("physicalLocation");
        JsonNode listed = run.path("artifacts")
                .path(physical.at("/artifactLocation/index").asInt(-1));
        String uri = Texts.firstOf(text(physical, "artifactLocation/uri"), text(listed, "location/uri"));
        int line = physical.at("/region/startLine").asInt();
        int endLine = physical.at("/region/endLine").asInt();
        return uri.isEmpty()
                ? null
                : Citation.newBuilder()
                        .setPath(uri.replaceFirst("^file:(?://)?", "").replace("%20", " "))
                        .setLine(line > 0 ? line : null)
                        .setEndLine(line > 0 && endLine > line ? endLine : null)
                        .build();
    }

    private String places(JsonNode locations) {
        return elements(locations).stream()
                .limit(MAX_PLACES)
                .map(step -> step.has("location") ? step.path("location") : step)
                .map(location -> {
                    Citation place = place(location);
                    return "- " + (place == null ? "" : shown(place) + " ")
                            + Texts.oneLine(Texts.shorten(text(location, "message/text"), 300));
                })
                .collect(Collectors.joining("\n"));
    }

    private static String shown(Citation place) {
        return place.getPath() + (place.getLine() == null ? "" : ":" + place.getLine());
    }

    /** The bands of CVSS. */
    private static String rating(String securitySeverity) {
        Double score = Doubles.tryParse(securitySeverity);
        if (score == null || score <= 0) {
            return score == null ? securitySeverity : "";
        }
        return score >= 9 ? "critical" : score >= 7 ? "high" : score >= 4 ? "medium" : "low";
    }
}
