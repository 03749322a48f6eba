package dev.bugline.formatting.domain;

import com.google.common.base.Strings;
import dev.bugline.events.Analysis;
import dev.bugline.events.CheckedCitation;
import dev.bugline.events.Citation;
import dev.bugline.events.CitationStatus;
import dev.bugline.events.CommitNote;
import dev.bugline.events.Lead;
import dev.bugline.events.LeadKind;
import dev.bugline.events.Plan;
import dev.bugline.events.Problem;
import dev.bugline.events.Report;
import dev.bugline.events.Suspect;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Writes what the repository shows: the plan's leads, and how the report's other citations fared. */
final class Findings {
    private static final int MOST_EXCERPTS = 2;
    private static final int MOST_REASONS = 2;
    private static final int MOST_LISTED = 6;
    private static final int COMMIT_DIGITS = 10;

    private final Report report;
    private final Analysis analysis;
    private final Plan plan;
    private final Places places;
    private final Language language;
    private final List<CheckedCitation> shown = new ArrayList<>();
    private final List<CheckedCitation> excerpted = new ArrayList<>();

    private Findings(Problem problem, Plan plan, Places places, Language language) {
        this.report = problem.getReport();
        this.analysis = problem.getAnalysis();
        this.plan = plan;
        this.places = places;
        this.language = language;
    }

    static String of(Problem problem, Plan plan, Places places, Language language) {
        return new Findings(problem, plan, places, language).write();
    }

    private String write() {
        List<String> leads = new ArrayList<>();
        for (Lead lead : plan.getLeads()) {
            leads.add(
                    lead.getKind() == LeadKind.SUSPECT
                            ? suspect(analysis.getSuspects().get(lead.getIndex()))
                            : cited(analysis.getCitations().get(lead.getIndex()), lead.getKind()));
        }
        // A remedy's files are marked where that remedy is written.
        Set<Citation> said = new HashSet<>();
        report.getRemedies().forEach(remedy -> said.addAll(remedy.getFiles()));
        shown.forEach(citation -> said.add(citation.getCited()));
        Set<String> absent = new LinkedHashSet<>();
        Set<String> differing = new LinkedHashSet<>();
        for (CheckedCitation citation : analysis.getCitations()) {
            if (citation.getStatus() == CitationStatus.VERIFIED || said.contains(citation.getCited())) {
                continue;
            }
            if (citation.getStatus() == CitationStatus.MISSING) {
                absent.add(Markdown.code(citation.getCited().getPath()));
            } else {
                differing.add(places.of(citation));
            }
        }
        List<String> tests = plan.getFix() == null ? plan.getTests() : List.of();
        String found = Markdown.blocks(
                Markdown.numbered(leads),
                language.label(Phrase.NOT_AS_CITED, capped(differing)),
                language.label(Phrase.ABSENT, capped(absent)),
                language.label(Phrase.TESTS, tests.stream().map(Markdown::code).toList()),
                language.label(
                        Phrase.OWNERS,
                        plan.getOwners().stream().map(Markdown::code).toList()));
        return Markdown.blocks(
                language.label(Phrase.UNREAD, Markdown.escape(Strings.nullToEmpty(analysis.getFailure()))),
                found,
                found.isEmpty() ? "" : checkedAgainst());
    }

    private String cited(CheckedCitation citation, LeadKind kind) {
        shown.add(citation);
        String place = places.of(citation);
        if (citation.getFunction() != null) {
            place = language.say(Phrase.IN_FUNCTION, place, Markdown.code(citation.getFunction()));
        }
        if (kind == LeadKind.CITED && citation.getLine() == null) {
            return place + ", " + language.say(Phrase.NAMED);
        }
        if (kind == LeadKind.CALLER) {
            return place + ", " + language.say(Phrase.CALLER);
        }
        String head = kind == LeadKind.INNERMOST_FRAME ? place + ", " + language.say(Phrase.INNERMOST_FRAME) : place;
        if (citation.getExcerpt() == null
                || excerpted.size() == MOST_EXCERPTS
                || excerpted.stream().anyMatch(earlier -> Excerpts.holds(earlier, citation))) {
            return head;
        }
        excerpted.add(citation);
        return Markdown.blocks(
                head,
                Excerpts.of(citation, citation.getExcerpt()),
                citation.getCommits().stream().findFirst().map(this::lastChange).orElse(""));
    }

    private String lastChange(CommitNote commit) {
        return language.say(
                Phrase.LAST_CHANGED,
                commit(commit.getId()),
                Markdown.escape(commit.getAuthor()),
                Times.day(commit.getAt()),
                Markdown.escapeAroundCode(commit.getSubject()));
    }

    private String suspect(Suspect suspect) {
        String place = Markdown.link(Markdown.code(suspect.getPath()), suspect.getPermalink());
        String function = suspect.getFunctions().stream()
                .findFirst()
                .map(best -> language.say(Phrase.FUNCTION_AT, Markdown.code(best.getName()), best.getLine()))
                .orElse("");
        String reasons = Markdown.join(
                "; ",
                suspect.getReasons().stream()
                        .limit(MOST_REASONS)
                        .map(Markdown::oneLine)
                        .toList());
        return Markdown.join(", ", List.of(place, function)) + " ("
                + Markdown.join(": ", List.of(language.say(Phrase.GUESSED), reasons)) + ")";
    }

    private List<String> capped(Set<String> all) {
        if (all.size() <= MOST_LISTED) {
            return List.copyOf(all);
        }
        return Stream.concat(
                        all.stream().limit(MOST_LISTED), Stream.of(language.say(Phrase.MORE, all.size() - MOST_LISTED)))
                .toList();
    }

    private String checkedAgainst() {
        if (analysis.getRepository() == null) {
            return "";
        }
        String repository = Markdown.code(analysis.getRepository());
        return analysis.getCommit() == null
                ? language.say(Phrase.CHECKED_FOLDER, repository)
                : language.say(Phrase.CHECKED_AT, repository, commit(analysis.getCommit()));
    }

    private static String commit(String id) {
        return Markdown.code(id.substring(0, Math.min(id.length(), COMMIT_DIGITS)));
    }
}
