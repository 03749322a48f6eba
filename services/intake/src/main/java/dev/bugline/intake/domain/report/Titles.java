package dev.bugline.intake.domain.report;

import dev.bugline.events.Section;
import dev.bugline.events.SectionKind;
import dev.bugline.intake.domain.Texts;
import dev.bugline.intake.domain.markup.Markdown;
import dev.bugline.intake.domain.outline.Masthead;
import dev.bugline.intake.domain.outline.Meaning;
import dev.bugline.intake.domain.trace.Traces;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a title in the text of a report that has none, or only one such as "Debugging Report". */
final class Titles {
    private static final int MAX_CHARACTERS = 140;
    private static final List<String> BACKGROUND = List.of("background", "context", "contexto", "details");
    private static final Pattern GREETING = Pattern.compile(
            "(?i)(?:hi|hello|hey|dear|good (?:morning|afternoon|evening)|hola|buen[oa]s)\\b[^,.!:]{0,30}+(?:[,.!:]++ ?|$)");
    private static final Pattern SENTENCE_END =
            Pattern.compile("(?<=[\\p{L}\\p{N})\"']{2})(?<!\\b(?:vs|etc))[.!?](?: (?=\\P{Ll})|$)");

    private Titles() {}

    /** Empty when the report has no text at all. */
    static String derive(Content content) {
        String stated = Masthead.specific(Texts.firstLine(content.facts().first(Meaning.TITLE)));
        String summary = opening(
                content.sections(),
                section -> section.getKind() == SectionKind.SUMMARY
                        && section.getHeading() != null
                        && !BACKGROUND.contains(Texts.key(section.getHeading())));
        summary = summary.isEmpty()
                ? opening(content.sections(), section -> section.getKind() == SectionKind.SUMMARY)
                : summary;
        String failure = content.traces().isEmpty()
                ? ""
                : Traces.headline(content.traces().get(0));
        // "I get this:" only leads up to the trace.
        boolean weak = summary.endsWith(":") || Texts.words(summary).size() < 3;
        String title = Texts.firstOf(
                stated,
                weak ? failure : summary,
                summary,
                opening(content.sections(), section -> section.getKind() == SectionKind.ACTUAL),
                opening(content.sections(), section -> section.getKind() == SectionKind.CAUSE),
                opening(content.sections(), section -> section.getKind() != SectionKind.ENVIRONMENT),
                content.body()
                        .lines()
                        .filter(line -> !line.startsWith("```") && line.chars().anyMatch(Character::isLetter))
                        .findFirst()
                        .orElse(""));
        return Texts.shorten(Texts.oneLine(title).replaceFirst(":$", ""), MAX_CHARACTERS);
    }

    private static String opening(List<Section> sections, Predicate<Section> wanted) {
        return sections.stream()
                .filter(wanted)
                .map(section -> sentence(section.getText()))
                .filter(sentence -> !sentence.isEmpty())
                .findFirst()
                .orElse("");
    }

    private static String sentence(String markdown) {
        List<String> lines = Texts.lines(markdown);
        String fence = "";
        for (int at = 0; at < lines.size(); at++) {
            String line = lines.get(at).strip();
            if (!fence.isEmpty() || line.startsWith("```")) {
                fence = fence.isEmpty()
                        ? line.substring(0, line.lastIndexOf('`') + 1)
                        : line.equals(fence) ? "" : fence;
            } else if (!line.startsWith("|") && !line.startsWith("![") && !line.startsWith("[![")) {
                String text = withoutGreeting(Markdown.plain(unwrapped(lines, at)));
                if (text.chars().anyMatch(Character::isLetter)
                        && !Masthead.specific(text).isEmpty()) {
                    Matcher end = SENTENCE_END.matcher(text);
                    return end.find() ? text.substring(0, end.start()) : text;
                }
            }
        }
        return "";
    }

    /** The line without its marker, and with those that its sentence was wrapped onto. */
    private static String unwrapped(List<String> lines, int first) {
        Matcher item = Markdown.ITEM.matcher(lines.get(first));
        StringBuilder text = new StringBuilder(lines.get(first)
                .substring(item.lookingAt() ? item.end() : 0)
                .replaceFirst("^[>#]++ ", "")
                .strip());
        for (int at = first + 1; at < lines.size() && text.length() < MAX_CHARACTERS; at++) {
            String next = lines.get(at).strip();
            if (next.isEmpty() || !Character.isLowerCase(next.charAt(0))) {
                break;
            }
            text.append(' ').append(next);
        }
        return text.toString();
    }

    private static String withoutGreeting(String text) {
        Matcher greeting = GREETING.matcher(text);
        return greeting.lookingAt() ? Texts.capitalise(text.substring(greeting.end())) : text;
    }
}
