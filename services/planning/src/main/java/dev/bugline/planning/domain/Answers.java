package dev.bugline.planning.domain;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.bugline.events.CheckedCitation;
import dev.bugline.events.CitationStatus;
import dev.bugline.events.Problem;
import dev.bugline.events.SuggestedPlan;
import dev.bugline.events.SuggestedStep;
import dev.bugline.events.SuggestedWording;
import dev.bugline.events.Suspect;
import dev.bugline.events.Tier;
import dev.bugline.platform.domain.scrub.Scrubber;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks a model's answers about one problem, and keeps only what is scrubbed, short and names nothing unknown. */
public final class Answers {
    private static final int MOST_ITEMS = 10;
    private static final int LONGEST_TEXT = 1_200;
    private static final int LONGEST_SUMMARY = 255;
    private static final int LONGEST_NAME = 200;

    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Splitter WORDS = Splitter.on(CharMatcher.whitespace().or(CharMatcher.anyOf("`'\"()[]<>,;*")))
            .trimResults(CharMatcher.anyOf(".:!?"))
            .omitEmptyStrings();

    /** An address, a path with an extension, or the bare name of a source file. */
    private static final Pattern REFERENCE = Pattern.compile(
            "(?i).*://.*|www\\..*|.*@.*\\.\\p{Alpha}{2,}|.*[/\\\\].*\\.\\p{Alpha}\\w{0,5}"
                    + "|(?!(?:node|next|vue)\\.js).+\\.(?:java|kt|scala|py|rb|php|go|rs|cs|cpp|swift|[jt]sx?|vue|sql|ya?ml|toml)");

    private static final Pattern LINE_NUMBERS = Pattern.compile("(?::\\d+(?:-\\d+)?|::\\w+){1,3}$");

    private final Scrubber scrubber;
    private final String told;
    private final Set<String> files = new HashSet<>();
    private final Set<String> absent = new HashSet<>();
    private final Set<String> dropped = new LinkedHashSet<>();

    /** The instructions may name files and addresses of their own, such as a team's runbook. */
    public Answers(Problem problem, String instructions, Scrubber scrubber) {
        this.scrubber = scrubber;
        for (CheckedCitation citation : problem.getAnalysis().getCitations()) {
            if (citation.getPath() != null) {
                files.add(citation.getPath());
            } else if (citation.getStatus() == CitationStatus.MISSING) {
                absent.add(citation.getCited().getPath());
            }
        }
        for (Suspect suspect : problem.getAnalysis().getSuspects()) {
            files.add(suspect.getPath());
            files.addAll(suspect.getTests());
        }
        told = String.join(
                "\n",
                instructions,
                problem.getReport().getTitle(),
                problem.getReport().getBody(),
                String.join("\n", files));
    }

    public SuggestedPlan plan(String answer) throws UnusableAnswerException {
        JsonNode plan = parse(answer);
        List<SuggestedStep> steps =
                items(plan.path("steps")).flatMap(step -> step(step).stream()).toList();
        if (steps.isEmpty()) {
            throw new UnusableAnswerException("its plan had no usable step");
        }
        return SuggestedPlan.newBuilder()
                .setTier(Stream.of(Tier.values())
                        .filter(tier ->
                                tier.name().equalsIgnoreCase(plan.path("tier").asText()))
                        .findFirst()
                        .orElse(null))
                .setRationale(text(plan.path("rationale")))
                .setSteps(steps)
                .setTests(texts(plan.path("tests")))
                .setRisks(texts(plan.path("risks")))
                .setRollback(text(plan.path("rollback")))
                .build();
    }

    public SuggestedWording wording(String answer) throws UnusableAnswerException {
        JsonNode wording = parse(answer);
        String summary = text(wording.path("summary"));
        if (summary.isEmpty() || summary.length() > LONGEST_SUMMARY) {
            throw new UnusableAnswerException("its wording had no usable summary");
        }
        return SuggestedWording.newBuilder()
                .setSummary(summary)
                .setOverview(text(wording.path("overview")))
                .setAcceptance(texts(wording.path("acceptance")))
                .build();
    }

    public List<String> dropped() {
        return dropped.stream().limit(MOST_ITEMS).toList();
    }

    /** A server that does not enforce the schema may wrap the object in a code fence or a sentence. */
    private static JsonNode parse(String answer) throws UnusableAnswerException {
        try {
            return JSON.readTree(answer.substring(Math.max(0, answer.indexOf('{'))));
        } catch (JsonProcessingException e) {
            throw new UnusableAnswerException("its answer was not JSON");
        }
    }

    private Optional<SuggestedStep> step(JsonNode step) {
        List<String> found = new ArrayList<>();
        for (JsonNode file : items(step.path("files")).toList()) {
            String path =
                    LINE_NUMBERS.matcher(file.asText().strip()).replaceFirst("").replaceFirst("^\\./", "");
            if (files.contains(path)) {
                found.add(path);
            } else {
                drop(path);
            }
        }
        String text = text(step.path("text"));
        return text.isEmpty()
                ? Optional.empty()
                : Optional.of(SuggestedStep.newBuilder()
                        .setText(text)
                        .setFiles(found.stream().distinct().toList())
                        .build());
    }

    private List<String> texts(JsonNode list) {
        return items(list).map(this::text).filter(text -> !text.isEmpty()).toList();
    }

    /** Empty for anything but a text of bearable length whose references are all known. */
    private String text(JsonNode node) {
        if (!node.isTextual() || node.asText().length() > LONGEST_TEXT) {
            return "";
        }
        String text = CharMatcher.whitespace().trimAndCollapseFrom(scrubber.scrub(node.asText()), ' ');
        List<String> unknown = WORDS.splitToStream(text)
                .map(word -> LINE_NUMBERS.matcher(word).replaceFirst(""))
                .filter(word -> REFERENCE.matcher(word).matches() && (absent.contains(word) || !told.contains(word)))
                .toList();
        unknown.forEach(this::drop);
        return unknown.isEmpty() ? text : "";
    }

    private void drop(String name) {
        dropped.add(Ascii.truncate(scrubber.scrub(name), LONGEST_NAME, "…"));
    }

    private static Stream<JsonNode> items(JsonNode list) {
        return list.isArray() ? list.valueStream().limit(MOST_ITEMS) : Stream.empty();
    }
}
