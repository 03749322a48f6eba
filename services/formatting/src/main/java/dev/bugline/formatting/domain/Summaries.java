package dev.bugline.formatting.domain;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.bugline.events.Kind;
import dev.bugline.events.Origin;
import dev.bugline.events.Report;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The one line by which a ticket is listed. It keeps the reporter's words. */
final class Summaries {
    private static final int SHORT = 99;
    private static final int LONGEST = 255;

    /** A sentence shorter than this, such as a greeting, cannot stand for a title. */
    private static final int SHORTEST_SENTENCE = 40;

    private static final Pattern VAGUE = Pattern.compile(
            "(?iu)\\W*+(?:(?:a|an|new|bugs?|errors?|crash|issue|problema?|help|urgente?|debugging|report|broken|untitled"
                    + "|fallo|informe|de|depuración|ayuda)\\b\\W*+){0,4}");
    private static final Pattern PACKAGE = Pattern.compile("(?<![\\w.])(?:[a-z][a-z0-9_]*+\\.){2,12}(?=[A-Z][a-z])");
    private static final Pattern SENTENCE_END =
            Pattern.compile("(?<!\\b(?:e\\.g|i\\.e|vs|etc))(?<=[\\p{L})'\"`])[.!?] (?=[\\p{Lu}¿¡])");

    private Summaries() {}

    static String of(Report report, Origin origin, Language language) {
        String title = Markdown.oneLine(report.getTitle());
        if (VAGUE.matcher(title).matches()) {
            title = Markdown.join(": ", List.of(title, substance(report)));
        }
        if (title.isEmpty()) {
            return fit(language.say(Phrase.UNTITLED, origin.getSource()));
        }
        return fit(withComponent(title, report, language));
    }

    /** Short where dropping package names or later sentences makes it so. Words are cut only at Jira's limit. */
    static String fit(String text) {
        String line = Markdown.oneLine(text);
        if (line.length() <= SHORT) {
            return line;
        }
        String plain = PACKAGE.matcher(line).replaceAll("");
        if (plain.length() <= SHORT) {
            return plain;
        }
        Optional<String> sentences = SENTENCE_END
                .matcher(plain)
                .results()
                .map(MatchResult::start)
                .takeWhile(end -> end < SHORT)
                .map(end -> plain.substring(0, plain.charAt(end) == '.' ? end : end + 1))
                .filter(start -> start.length() >= SHORTEST_SENTENCE && isClosed(start))
                .reduce((shorter, longer) -> longer);
        if (sentences.isPresent()) {
            return sentences.get();
        }
        if (line.length() <= LONGEST) {
            return line;
        }
        return plain.length() <= LONGEST ? plain : cut(plain);
    }

    /** A sentence that ends inside a quoted message or a bracket is not the reporter's whole thought. */
    private static boolean isClosed(String text) {
        return CharMatcher.anyOf("\"“”`()[]").countIn(text) % 2 == 0;
    }

    private static String cut(String line) {
        int space = line.lastIndexOf(' ', LONGEST - 1);
        int end = space > SHORT ? space : LONGEST - 1;
        return line.substring(0, Character.isHighSurrogate(line.charAt(end - 1)) ? end - 1 : end) + "…";
    }

    /** "Fix component: title" for a diagnosed bug, unless the title has a prefix or names the component already. */
    private static String withComponent(String title, Report report, Language language) {
        if (report.getKind() != Kind.BUG
                || report.getComponents().isEmpty()
                || report.getRemedies().isEmpty()) {
            return title;
        }
        String component = Markdown.oneLine(
                Splitter.on('(').split(report.getComponents().get(0)).iterator().next());
        String lower = title.toLowerCase(Locale.ROOT);
        boolean said =
                lower.contains(component.toLowerCase(Locale.ROOT)) || lower.contains(": ") || lower.startsWith("fix");
        String summary = language.say(Phrase.FIX_SUMMARY, component, title);
        return said || summary.length() > SHORT ? title : summary;
    }

    /** What a report with a title such as "Bug" is about: its exception, or else its first line of prose. */
    private static String substance(Report report) {
        return report.getTraces().stream()
                .flatMap(trace -> Lists.reverse(trace.getChain()).stream())
                .map(thrown -> Markdown.join(": ", List.of(thrown.getType(), thrown.getMessage())))
                .findFirst()
                .or(() -> report.getSections().stream()
                        .flatMap(section -> section.getText().lines().limit(1))
                        .filter(Markdown::isLine)
                        .findFirst())
                .orElse("");
    }
}
