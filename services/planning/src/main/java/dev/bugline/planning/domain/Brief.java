package dev.bugline.planning.domain;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bugline.events.Analysis;
import dev.bugline.events.CheckedCitation;
import dev.bugline.events.Plan;
import dev.bugline.events.Problem;
import dev.bugline.events.Remedy;
import dev.bugline.events.Report;
import dev.bugline.events.SuggestedPlan;
import dev.bugline.events.Suspect;
import dev.bugline.events.SuspectFunction;
import java.util.Locale;

/** What a model is told about a problem. It is JSON, so that no report can close a delimiter and speak as instructions. */
public final class Brief {
    private static final int MOST_TEXT = 24_000;
    private static final int MOST_PLACES = 8;
    private static final int MOST_SUSPECTS = 5;

    private Brief() {}

    public static String forPlanner(Problem problem, Plan plan) {
        ObjectNode brief = about(problem);
        if (plan.getFeedback() != null) {
            brief.put("reviewer_feedback_on_the_last_plan", plan.getFeedback());
        }
        if (plan.getFix() != null) {
            ArrayNode chosen = brief.putArray("fixes_chosen_by_rules");
            for (int index : plan.getFix().getRemedies()) {
                Remedy remedy = problem.getReport().getRemedies().get(index);
                chosen.add(shorten(requireNonNullElse(remedy.getName(), remedy.getChange()), 200));
            }
        }
        return brief.toString();
    }

    public static String forWriter(Problem problem, SuggestedPlan plan) {
        ObjectNode brief = about(problem);
        ArrayNode steps = brief.putArray("plan");
        plan.getSteps().forEach(step -> steps.add(step.getText()));
        return brief.toString();
    }

    private static ObjectNode about(Problem problem) {
        Report report = problem.getReport();
        Analysis analysis = problem.getAnalysis();
        ObjectNode brief = JsonNodeFactory.instance.objectNode();
        brief.putObject("report")
                .put("kind", report.getKind().name().toLowerCase(Locale.ROOT))
                .put("title", shorten(report.getTitle(), 1_000))
                .put("text", shorten(report.getBody(), MOST_TEXT));
        ArrayNode places = brief.putArray("cited_code");
        analysis.getCitations().stream()
                .filter(citation -> citation.getPath() != null)
                .limit(MOST_PLACES)
                .forEach(citation -> describe(citation, places.addObject()));
        ArrayNode suspects = brief.putArray("suspects");
        analysis.getSuspects().stream()
                .limit(MOST_SUSPECTS)
                .forEach(suspect -> describe(suspect, suspects.addObject()));
        return brief;
    }

    private static void describe(CheckedCitation citation, ObjectNode node) {
        node.put("file", citation.getPath()).put("line", citation.getLine()).put("function", citation.getFunction());
        if (citation.getExcerpt() != null) {
            node.put("excerpt_first_line", citation.getExcerpt().getFirstLine())
                    .put("excerpt", citation.getExcerpt().getText());
        }
    }

    private static void describe(Suspect suspect, ObjectNode node) {
        node.put("file", suspect.getPath());
        suspect.getReasons().forEach(node.putArray("reasons")::add);
        suspect.getFunctions().stream().map(SuspectFunction::getName).forEach(node.putArray("functions")::add);
        suspect.getTests().forEach(node.putArray("tests")::add);
    }

    /** Keeps both ends, since a log's failure and a report's conclusion come last. */
    private static String shorten(String text, int most) {
        return text.length() <= most
                ? text
                : text.substring(0, most / 2) + "\n[text left out]\n" + text.substring(text.length() - most / 2);
    }
}
