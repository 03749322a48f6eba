package dev.bugline.formatting.domain;

import com.google.common.base.Strings;
import dev.bugline.events.Consultation;
import dev.bugline.events.SuggestedPlan;
import dev.bugline.events.SuggestedStep;
import dev.bugline.events.SuggestedWording;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes what a model answered, always marked as a model's and never as markup. Empty where none was asked. */
final class Suggestions {
    private final Optional<Consultation> consultation;
    private final Optional<SuggestedWording> wording;
    private final Language language;

    Suggestions(@Nullable Consultation consultation, Language language) {
        this.consultation = Optional.ofNullable(consultation);
        this.wording = this.consultation.map(Consultation::getWording);
        this.language = language;
    }

    Optional<String> summary() {
        return wording.map(words -> Summaries.fit(words.getSummary()));
    }

    String overview() {
        return wording.map(SuggestedWording::getOverview)
                .filter(text -> !text.isBlank())
                .map(text -> "> " + mark() + " " + Markdown.escapeAroundCode(text))
                .orElse("");
    }

    List<String> criteria() {
        return wording.stream()
                .flatMap(words -> words.getAcceptance().stream())
                .map(text -> language.say(Phrase.SUGGESTED, Markdown.escapeAroundCode(text)))
                .toList();
    }

    Optional<String> plan() {
        return consultation.map(Consultation::getPlan).map(this::plan);
    }

    /** Says whether the model or the rules answered. */
    String credit() {
        return consultation
                .map(asked -> {
                    Phrase partly = asked.getPlan() == null ? Phrase.BY_RULES : Phrase.PLANNED_BY_MODEL;
                    return language.say(
                            wording.isPresent() ? Phrase.BY_MODEL : partly,
                            Markdown.code(asked.getModel()),
                            Markdown.escape(Strings.nullToEmpty(asked.getFailure())));
                })
                .orElse("");
    }

    private String plan(SuggestedPlan plan) {
        String rationale = Markdown.escapeAroundCode(plan.getRationale());
        return Markdown.blocks(
                mark(),
                plan.getTier() == null ? rationale : language.label(Remedies.name(plan.getTier()), rationale),
                Markdown.numbered(
                        plan.getSteps().stream().map(Suggestions::step).toList()),
                language.label(Phrase.SUGGESTED_TESTS, bullets(plan.getTests())),
                language.label(Phrase.RISKS, bullets(plan.getRisks())),
                language.label(Phrase.ROLLBACK, Markdown.escapeAroundCode(plan.getRollback())));
    }

    private static String step(SuggestedStep step) {
        String files = Markdown.join(
                ", ",
                step.getFiles().stream()
                        .filter(file -> !step.getText().contains(file))
                        .map(Markdown::code)
                        .toList());
        return Markdown.escapeAroundCode(step.getText()) + (files.isEmpty() ? "" : " (" + files + ")");
    }

    private static String bullets(List<String> texts) {
        return Markdown.list(
                texts.size() == 1 ? "" : "- ",
                texts.stream().map(Markdown::escapeAroundCode).toList());
    }

    private String mark() {
        return language.say(
                Phrase.SUGGESTED_BY, Markdown.code(consultation.orElseThrow().getModel()));
    }
}
