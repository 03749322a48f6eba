package dev.bugline.formatting.domain;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.bugline.events.Candidate;
import dev.bugline.events.Fix;
import dev.bugline.events.Kind;
import dev.bugline.events.Plan;
import dev.bugline.events.PlanProposed;
import dev.bugline.events.Problem;
import dev.bugline.events.Regression;
import dev.bugline.events.Report;
import dev.bugline.events.Ticket;
import dev.bugline.platform.domain.Ids;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes the ticket for a plan. */
final class Tickets {
    private final Problem problem;
    private final Report report;
    private final Plan plan;
    private final Language language;
    private final Suggestions suggestions;

    private Tickets(PlanProposed proposed) {
        problem = proposed.getProblem();
        report = problem.getReport();
        plan = proposed.getPlan();
        language = Language.of(report);
        suggestions = new Suggestions(proposed.getConsultation(), language);
    }

    static Ticket write(PlanProposed proposed, Layout layout) {
        return new Tickets(proposed).write(layout);
    }

    private Ticket write(Layout layout) {
        String summary = suggestions.summary().orElseGet(() -> Summaries.of(report, problem.getOrigin(), language));
        return Ticket.newBuilder()
                .setSummary(summary)
                .setKind(report.getKind())
                .setPriority(report.getPriority())
                .setLabels(Labels.of(report))
                .setComponents(report.getComponents())
                .setDescription(layout.render(fields(summary)))
                .build();
    }

    private Map<Field, String> fields(String summary) {
        Narrative narrative = new Narrative(report, language);
        Places places = new Places(problem.getAnalysis(), language);
        String story = narrative.story();
        Map<Field, String> fields = new EnumMap<>(Field.class);
        fields.put(Field.SUMMARY, Markdown.escape(summary));
        fields.put(Field.NOTICE, Markdown.blocks(regression(), wholeTitle(summary, story), suggestions.overview()));
        fields.put(Field.REPORT, story);
        fields.put(Field.ACCEPTANCE, acceptance(narrative));
        fields.put(Field.ACCEPTANCE_HEADING, language.say(Phrase.ACCEPTANCE));
        addPlan(fields, new Remedies(report.getRemedies(), places, language));
        boolean search = plan.getFix() == null && !plan.getLeads().isEmpty();
        fields.put(Field.CODE, Findings.of(problem, plan, places, language));
        fields.put(Field.CODE_HEADING, language.say(search ? Phrase.WHERE_TO_LOOK : Phrase.CODE));
        fields.put(Field.RELATED, related());
        fields.put(Field.RELATED_HEADING, language.say(Phrase.RELATED));
        fields.put(Field.DETAILS, narrative.details());
        fields.put(Field.DETAILS_HEADING, language.say(Phrase.DETAILS));
        fields.put(
                Field.SOURCE, Markdown.blocks(Sources.of(problem.getOrigin(), report, language), suggestions.credit()));
        return fields;
    }

    /** A model's plan takes the place of the rules', and all of the report's fixes then follow it. */
    private void addPlan(Map<Field, String> fields, Remedies remedies) {
        Optional<String> suggested = suggestions.plan();
        Optional<Fix> fix = Optional.ofNullable(plan.getFix()).filter(chosen -> suggested.isEmpty());
        fields.put(
                Field.PLAN,
                Markdown.blocks(
                        suggested
                                .or(() -> fix.map(chosen -> remedies.plan(chosen, plan.getTests())))
                                .orElse(""),
                        language.label(
                                Phrase.FEEDBACK,
                                Markdown.escapeAroundCode(requireNonNullElse(plan.getFeedback(), "")))));
        fields.put(Field.PLAN_HEADING, language.say(Phrase.PLAN));
        fields.put(Field.ALTERNATIVES, remedies.except(fix.map(Fix::getRemedies).orElse(List.of())));
        fields.put(
                Field.ALTERNATIVES_HEADING, language.say(fix.isPresent() ? Phrase.OTHER_FIXES : Phrase.OFFERED_FIXES));
    }

    private String regression() {
        Regression fixed = problem.getRegression();
        return fixed == null
                ? ""
                : language.say(
                        Phrase.REGRESSION,
                        Markdown.link(Markdown.escape(fixed.getKey()), fixed.getUrl()),
                        Times.day(fixed.getFixedAt()));
    }

    private String wholeTitle(String summary, String story) {
        String title = Markdown.oneLine(report.getTitle());
        boolean said = summary.contains(title) || story.contains(title);
        return said ? "" : language.label(Phrase.TITLE, Markdown.escape(title));
    }

    private String acceptance(Narrative narrative) {
        List<String> further = new ArrayList<>();
        if (narrative.criteria().isEmpty() && report.getKind() == Kind.BUG) {
            crashGone().ifPresent(further::add);
        }
        further.addAll(suggestions.criteria());
        return Markdown.join("\n", List.of(String.join("\n", narrative.criteria()), Markdown.list("- [ ] ", further)));
    }

    /** Only for a report that is its trace: in prose, a trace may be a symptom, a workaround or what is wanted. */
    private Optional<String> crashGone() {
        if (!report.getMostlyTrace()) {
            return Optional.empty();
        }
        return report.getTraces().stream()
                .limit(1)
                .flatMap(trace -> Lists.reverse(trace.getChain()).stream())
                .flatMap(thrown -> thrown.getFrames().stream()
                        .filter(frame -> frame.getApplication() && frame.getFunction() != null)
                        .limit(1)
                        .map(frame -> language.say(
                                frame.getTest() ? Phrase.PASSES : Phrase.NO_LONGER_FAILS,
                                lastNames(requireNonNull(frame.getFunction()), 2),
                                lastNames(thrown.getType(), 1))))
                .findFirst();
    }

    private static String lastNames(String qualified, int count) {
        List<String> names = Splitter.on('.').splitToList(qualified.substring(qualified.lastIndexOf('/') + 1));
        return Markdown.code(String.join(".", names.subList(Math.max(0, names.size() - count), names.size())));
    }

    private String related() {
        return Markdown.list(
                "- ",
                problem.getCandidates().stream()
                        .filter(candidate -> candidate.getReason() != null)
                        .map(Tickets::related)
                        .toList());
    }

    private static String related(Candidate candidate) {
        String name = requireNonNullElse(candidate.getKey(), candidate.getId());
        String shown = name.equals(candidate.getReportId()) ? Ids.brief(name) : name;
        String status = candidate.getStatus() == null ? "" : " (" + Markdown.escape(candidate.getStatus()) + ")";
        return Markdown.link(Markdown.escape(shown), candidate.getUrl()) + status + ": "
                + Markdown.escape(candidate.getTitle()) + " — "
                + Markdown.escapeAroundCode(requireNonNull(candidate.getReason()));
    }
}
