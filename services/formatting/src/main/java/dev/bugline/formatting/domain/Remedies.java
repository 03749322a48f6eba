package dev.bugline.formatting.domain;

import dev.bugline.events.Choice;
import dev.bugline.events.Citation;
import dev.bugline.events.Fix;
import dev.bugline.events.Remedy;
import dev.bugline.events.Tier;
import java.util.ArrayList;
import java.util.List;

/** Writes a report's fixes: the chosen ones as the plan, and the rest more briefly. */
final class Remedies {
    private final List<Remedy> remedies;
    private final Places places;
    private final Language language;

    Remedies(List<Remedy> remedies, Places places, Language language) {
        this.remedies = remedies;
        this.places = places;
        this.language = language;
    }

    String plan(Fix fix, List<String> tests) {
        List<String> blocks = new ArrayList<>(List.of(why(fix.getChoice())));
        for (int index : fix.getRemedies()) {
            blocks.add(describe(remedies.get(index), name(remedies.get(index))));
        }

        blocks.add(
                language.label(Phrase.TESTS, tests.stream().map(Markdown::code).toList()));
        blocks.add(language.label(Phrase.ROLLBACK, rollback(fix)));
        return Markdown.blocks(blocks);
    }

    String except(List<Integer> chosen) {
        List<String> blocks = new ArrayList<>();
        for (int index = 0; index < remedies.size(); index++) {
            Remedy remedy = remedies.get(index);
            if (!chosen.contains(index)) {
                String name = name(remedy).isEmpty() ? language.say(Phrase.UNNAMED_FIX, index + 1) : name(remedy);
                blocks.add(describe(
                        remedy, remedy.getRecommended() ? language.say(Phrase.MARKED_RECOMMENDED, name) : name));
            }
        }
        return Markdown.blocks(blocks);
    }

    static Phrase name(Tier tier) {
        return switch (tier) {
            case QUICK -> Phrase.QUICK;
            case PROPER -> Phrase.PROPER;
            case COMPREHENSIVE -> Phrase.COMPREHENSIVE;
        };
    }

    private String name(Remedy remedy) {
        if (remedy.getName() != null) {
            return Markdown.escape(remedy.getName());
        }
        return remedy.getTier() == null ? "" : language.say(name(remedy.getTier()));
    }

    private String describe(Remedy remedy, String name) {
        String change = Enclosure.below(3, remedy.getChange());
        List<Citation> files = places.addNothingTo(change, remedy.getFiles()) ? List.of() : remedy.getFiles();
        return Markdown.blocks(
                opening(name, change),
                language.label(
                        Phrase.FILES, files.stream().map(places::of).distinct().toList()),
                language.label(Phrase.BENEFITS, Enclosure.below(3, remedy.getBenefits())),
                language.label(Phrase.TRADE_OFFS, Enclosure.below(3, remedy.getTradeOffs())));
    }

    /** A report's only fix needs no heading below the plan's. */
    private String opening(String name, String change) {
        if (name.isEmpty() || change.equals(name)) {
            return change;
        }
        return remedies.size() == 1 ? Markdown.labelled(name, change) : Markdown.blocks("### " + name, change);
    }

    private String why(Choice choice) {
        return switch (choice) {
            case NO_CHOICE -> "";
            case RECOMMENDED -> remedies.size() == 1 ? "" : language.say(Phrase.RECOMMENDED);
            case PROPER_TIER -> language.say(Phrase.PROPER_TIER);
            case SMALLEST_TIER -> language.say(Phrase.SMALLEST_TIER);
            case AT_CAUSE -> language.say(Phrase.AT_CAUSE);
            case FIRST -> language.say(Phrase.FIRST);
            case REVIEWER -> language.say(Phrase.BY_REVIEWER);
        };
    }

    private String rollback(Fix fix) {
        if (fix.getRollback() == null) {
            return "";
        }
        Phrase phrase = switch (fix.getRollback()) {
            case REVERT -> Phrase.REVERT;
            case STAGED -> Phrase.STAGED;
            case MIGRATION -> Phrase.MIGRATION;
        };
        return language.say(
                phrase,
                Markdown.join(
                        ", ",
                        fix.getRollbackFiles().stream()
                                .map(Places::fileName)
                                .distinct()
                                .toList()));
    }
}
