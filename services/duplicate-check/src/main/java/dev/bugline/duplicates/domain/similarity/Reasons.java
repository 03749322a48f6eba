package dev.bugline.duplicates.domain.similarity;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;

/** Says in plain text why two texts may be about one problem. It quotes only words of the new text. */
public final class Reasons {
    private static final int WORDS_QUOTED = 4;
    private static final double MOSTLY = 0.75;
    private static final double NEARLY_ALL = Math.log(0.85);

    private Reasons() {}

    public static String of(Search search, Neighbour neighbour, Corpus corpus) {
        Overlap overlap = new Overlap(new Lookup(search.sketch()), corpus.sketch(neighbour.entry()));
        List<String> clauses = new ArrayList<>();
        if (neighbour.value(Feature.NAMED) > 0) {
            clauses.add("one gives the other's id");
        }
        if (neighbour.value(Feature.COSINE) >= NEARLY_ALL) {
            clauses.add("the texts are nearly the same");
        } else if (neighbour.value(Feature.TITLES) >= MOSTLY) {
            clauses.add("the titles are much alike");
        }
        List<String> words = sharedWords(search.text(), overlap);
        if (!words.isEmpty()) {
            clauses.add("both mention \"" + String.join("\", \"", words) + "\"");
        }
        long days = (long) overlap.daysApart();
        clauses.add(days <= 1 ? "they were reported within two days" : "they were reported " + days + " days apart");
        String sentence = String.join("; ", clauses);
        return Character.toUpperCase(sentence.charAt(0)) + sentence.substring(1) + ".";
    }

    /** The words that add most to the cosine, without those that are only part of another. */
    private static List<String> sharedWords(Text text, Overlap overlap) {
        Map<Integer, Integer> products = overlap.productsByTerm();
        Map<Integer, String> written = new HashMap<>();
        BiConsumer<String, String> collect = (stem, word) -> written.putIfAbsent(Sketches.term(stem), word);
        Words.scan(text.title(), collect);
        Words.scan(text.body(), collect);
        List<String> words = written.entrySet().stream()
                .filter(word ->
                        products.containsKey(word.getKey()) && word.getValue().length() > 1)
                .sorted(Comparator.comparing(
                                (Map.Entry<Integer, String> word) -> -products.getOrDefault(word.getKey(), 0))
                        .thenComparing(Map.Entry::getValue))
                .map(Map.Entry::getValue)
                .limit(3L * WORDS_QUOTED)
                .toList();
        return words.stream()
                .filter(word -> words.stream().noneMatch(longer -> holds(longer, word)))
                .limit(WORDS_QUOTED)
                .toList();
    }

    private static boolean holds(String longer, String word) {
        return longer.length() > word.length()
                && longer.toLowerCase(Locale.ROOT).contains(word.toLowerCase(Locale.ROOT));
    }
}
