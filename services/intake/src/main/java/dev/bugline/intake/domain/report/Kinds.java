package dev.bugline.intake.domain.report;

import dev.bugline.events.Kind;
import dev.bugline.intake.domain.Texts;
import dev.bugline.intake.domain.outline.Meaning;
import dev.bugline.intake.domain.outline.Part;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Bug or task: by what a report calls itself, then by its form, then by how it is worded. In doubt it is a bug. */
final class Kinds {
    private static final Set<String> BUGS = Texts.setOf(
            "bug, bugfix, defect, regression, incident, crash, error, fallo, defecto, incidencia, incidente");
    private static final Set<String> TASKS = Texts.setOf("""
            feature, feat, feature request, new feature, enhancement, enh, improvement, task, sub task, subtask, story
            user story, epic, wish, chore, proposal, rfc, rfe, suggestion, idea, refactor, refactoring, tech debt, spike
            tarea, subtarea, historia, mejora, epica, funcionalidad, nueva funcionalidad, nueva funcion, sugerencia
            propuesta, solicitud de mejora, solicitud de funcionalidad, peticion de mejora
            """);
    private static final Set<String> REQUESTS = Texts.setOf("""
            add, support, implement, allow, provide, expose, introduce, enable, create, upgrade, bump, migrate, refactor
            document, deprecate, remove, drop, rename, replace, improve, extend, make, update, use, move, simplify, please
            optimize, optimise, reduce, switch, port, backport, retarget, convert, publish, cleanup, clarify, unify, extract
            consider, ability, anadir, agregar, permitir, implementar, soportar, crear, actualizar, migrar, mejorar, documentar
            """);
    private static final Pattern SCOPE = Pattern.compile("^(?:type|kind|tipo|t|c) ");
    private static final Pattern TAG =
            Pattern.compile("\\G\\s*+(?:\\[([^]]{1,30}+)]:?|([^:\\[]{1,30}?)(?:\\([^)]{0,30}+\\))?(?::| [-–—] ))");
    private static final Pattern FAULT = Pattern.compile(
            "\\b(?:fails?|failed|failing|crash(?:es|ed)?|broken|breaks|throws|hangs|freezes|leaks"
                    + "|wrong|incorrect(?:ly)?|not|doesnt|cannot|cant|wont|isnt|is|are|causes|returns|gives|shows|missing|stops|does|loses|drops|skips|ignores|overwrites|resets|deletes|leaves|takes|times out|after free|falla|no)\\b");
    private static final Pattern QUESTION = Pattern.compile("(?:(?:hi|hello|hey|hola|please) )?+"
            + "(?:(?:can|could|would|will|may|should|any chance) (?:you|we|i|someone|somebody)(?: could| can)?+"
            + "|(?:would it be|is it) possible to|is there (?:a|any) way to"
            + "|(?:se )?(?:puede|pueden|puedes|podeis|podria|podrian|podrias|podriais|podemos)|(?:seria|es) posible)"
            + "(?: please| maybe| also| possibly| perhaps)?+ (\\w++) ");
    private static final Set<String> ASKED_FOR =
            Texts.setOf("get, have, include, offer, show, give, let, change, put, tener, incluir, mostrar");
    // "A warning when the upload fails" names an occasion, and complains of nothing.
    private static final Pattern OCCASION = Pattern.compile("(?i)\\b(?:when|whenever|if|cuando)\\b[^.,?!\\n]*+");
    private static final Pattern COMPLAINT = Pattern.compile(
            "\\b(?:fails|failing|crash(?:es|ed|ing)|broken?|hangs|hanging|freez(?:es|ing)|leak(?:s|ing)|throws|regression"
                    + "|(?:is|are) (?:wrong|incorrect)|(?:not|doesnt|dont|wont|isnt|stopped|no longer) work(?:s|ing)?"
                    + "|work again|falla|no funciona)\\b");
    private static final List<String> WISHES = Texts.entries("""
            be nice, would be great, would be good, be useful, be helpful, be handy, feature request, d like to see
            d like to have, d like a, d love, as a user, as a developer, please add, sería útil, sería bueno, gustaría
            """);
    private static final Set<Meaning> FAULT_FORM = EnumSet.of(Meaning.ACTUAL, Meaning.CAUSE);
    private static final Set<Meaning> REQUEST_FORM = EnumSet.of(Meaning.MOTIVATION, Meaning.PROPOSAL);
    private static final int OPENING_CHARACTERS = 400;

    private Kinds() {}

    /** The statements are the values of type fields and then the labels. */
    static Kind of(List<String> statements, String title, Content content) {
        for (String statement : statements) {
            Optional<Kind> stated = named(statement);
            if (stated.isPresent()) {
                return stated.get();
            }
        }
        int untagged = 0;
        for (Matcher tag = TAG.matcher(title); tag.find(); untagged = tag.end()) {
            Optional<Kind> tagged = named(tag.group(1) == null ? tag.group(2) : tag.group(1));
            if (tagged.isPresent()) {
                return tagged.get();
            }
        }
        Set<Meaning> form = EnumSet.noneOf(Meaning.class);
        content.parts().stream().filter(Part::hasText).forEach(part -> form.add(part.meaning()));
        boolean faultForm = form.stream().anyMatch(FAULT_FORM::contains)
                || !content.traces().isEmpty()
                || (form.contains(Meaning.REPRODUCTION) && form.contains(Meaning.EXPECTED));
        if (form.containsAll(REQUEST_FORM) && !form.contains(Meaning.CAUSE)) {
            return Kind.TASK;
        }
        String wording = Texts.key(title.substring(untagged));
        if (faultForm) {
            return Kind.BUG;
        }
        if (asksByQuestion(wording)) {
            String said =
                    OCCASION.matcher(title + "\n" + opening(content.body())).replaceAll("");
            return COMPLAINT.matcher(Texts.key(said)).find() ? Kind.BUG : Kind.TASK;
        }
        boolean asks = requests(wording) || wishes(content.body());
        boolean requestForm = form.stream().anyMatch(REQUEST_FORM::contains) && !form.contains(Meaning.REPRODUCTION);
        if (requestForm && form.contains(Meaning.MOTIVATION)) {
            return Kind.TASK;
        }
        return (asks || requestForm) && !FAULT.matcher(wording).find() ? Kind.TASK : Kind.BUG;
    }

    private static Optional<Kind> named(String statement) {
        String key = SCOPE.matcher(Texts.key(Texts.firstLine(statement))).replaceFirst("");
        if (BUGS.contains(key) || key.equals("bug report")) {
            return Optional.of(Kind.BUG);
        }
        return TASKS.contains(key) ? Optional.of(Kind.TASK) : Optional.empty();
    }

    private static boolean requests(String wording) {
        List<String> words = Texts.words(wording);
        // "Update button overlaps the menu" starts with a noun.
        return words.size() > 1
                && REQUESTS.contains(words.get(0))
                && !List.of("button", "dialog", "page", "screen", "of").contains(words.get(1));
    }

    private static boolean asksByQuestion(String wording) {
        Matcher question = QUESTION.matcher(wording);
        return question.lookingAt() && (REQUESTS.contains(question.group(1)) || ASKED_FOR.contains(question.group(1)));
    }

    private static boolean wishes(String body) {
        return WISHES.stream().anyMatch(opening(body)::contains);
    }

    private static String opening(String body) {
        return body.substring(0, Math.min(body.length(), OPENING_CHARACTERS)).toLowerCase(Locale.ROOT);
    }
}
