package dev.bugline.simulator.jql;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The operand of {@code ~}: words, phrases in double quotes, and prefixes that end in {@code *}. Case and punctuation
 * are ignored, and words are not stemmed.
 *
 * @param alternatives the sides of OR, each a list of phrases that must all occur
 */
public record TextQuery(List<List<Phrase>> alternatives) {
    private static final Pattern TERM = Pattern.compile("\"((?:\\\\.|[^\"\\\\])*+)\"|((?:\\\\.|[^\\s\"\\\\])++)|(\\S)");
    private static final Splitter WORDS = Splitter.on(
                    CharMatcher.forPredicate(character -> !Character.isLetterOrDigit(character)))
            .omitEmptyStrings();

    /** Words that must follow one another. */
    public record Phrase(List<String> words, boolean prefix) {
        boolean occursIn(String spacedWords) {
            return spacedWords.contains(" " + String.join(" ", words) + (prefix ? "" : " "));
        }
    }

    public static TextQuery parse(String text) {
        List<List<Phrase>> alternatives = new ArrayList<>();
        alternatives.add(new ArrayList<>());
        Matcher term = TERM.matcher(text);
        while (term.find()) {
            String bare = Objects.requireNonNullElse(term.group(2), "").replaceAll("\\\\.", " ");
            if (term.group(3) != null
                    || CharMatcher.anyOf("[]{}").matchesAnyOf(bare)
                    || bare.startsWith("*")
                    || bare.startsWith("?")) {
                throw new JqlException("Unable to parse the text '" + text + "'.");
            }
            List<String> words = words(term.group());
            if (bare.equals("OR")) {
                alternatives.add(new ArrayList<>());
            } else if (!bare.equals("AND") && !words.isEmpty()) {
                alternatives.get(alternatives.size() - 1).add(new Phrase(words, bare.endsWith("*")));
            }
        }
        return new TextQuery(alternatives);
    }

    public static List<String> words(String text) {
        return WORDS.splitToList(text.toLowerCase(Locale.ROOT));
    }

    public boolean matches(String text) {
        String spacedWords = " " + String.join(" ", words(text)) + " ";
        return alternatives.stream()
                .anyMatch(phrases ->
                        !phrases.isEmpty() && phrases.stream().allMatch(phrase -> phrase.occursIn(spacedWords)));
    }

    /** For each alternative, the words that a text must contain to match it. */
    public List<List<String>> wholeWords() {
        return alternatives.stream()
                .map(phrases -> phrases.stream()
                        .filter(phrase -> !phrase.prefix())
                        .flatMap(phrase -> phrase.words().stream())
                        .toList())
                .toList();
    }
}
