package dev.bugline.duplicates.domain.similarity;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiConsumer;

/** Splits text into the words that are compared. An identifier counts whole and by its parts. */
final class Words {
    private static final int LONGEST = 48;
    private static final int SHORTEST_STEM = 3;
    private static final List<String> ENDINGS = List.of("ing", "ed", "ion", "ly");
    private static final Set<String> FILLERS = Set.of(
            "a", "an", "and", "are", "as", "at", "be", "been", "but", "by", "for", "from", "has", "have", "i", "if",
            "in", "is", "it", "its", "my", "of", "on", "or", "s", "so", "t", "that", "the", "then", "there", "this",
            "to", "was", "we", "were", "when", "which", "will", "with", "you");

    private Words() {}

    /** Gives each word's stem, and the word as it is written. */
    static void scan(String text, BiConsumer<String, String> words) {
        int start = 0;
        while (start < text.length()) {
            char first = text.charAt(start);
            if (unspaced(first)) {
                boolean pair = start + 1 < text.length() && unspaced(text.charAt(start + 1));
                give(text.substring(start, start + (pair ? 2 : 1)), words);
                start++;
            } else if (Character.isLetterOrDigit(first)) {
                int end = endOfWord(text, start);
                if (end - start <= LONGEST) {
                    giveWithParts(text.substring(start, end), words);
                    giveTicketKey(text, start, end, words);
                }
                start = end;
            } else {
                start++;
            }
        }
    }

    /** Chinese, Japanese and Thai put no spaces between words, so pairs of characters stand in for them. */
    private static boolean unspaced(char character) {
        return (character >= 0x0E00 && character <= 0x0E7F)
                || (character >= 0x3040 && character <= 0x30FF)
                || (character >= 0x3400 && character <= 0x9FFF);
    }

    /** A version such as 3.1.0 is one word. */
    private static int endOfWord(String text, int start) {
        int end = start + 1;
        while (end < text.length()) {
            char next = text.charAt(end);
            boolean inVersion = next == '.' && digitAt(text, end - 1) && digitAt(text, end + 1);
            if (!inVersion && (!Character.isLetterOrDigit(next) || unspaced(next))) {
                break;
            }
            end++;
        }
        return end;
    }

    private static void giveWithParts(String word, BiConsumer<String, String> words) {
        give(word, words);
        int start = 0;
        for (int index = 1; index < word.length(); index++) {
            if (partStartsAt(word, index)) {
                give(word.substring(start, index), words);
                start = index;
            }
        }
        if (start > 0) {
            give(word.substring(start), words);
        }
    }

    private static boolean partStartsAt(String word, int index) {
        char before = word.charAt(index - 1);
        char here = word.charAt(index);
        if (Character.isLetter(before) != Character.isLetter(here)) {
            return true;
        }
        return Character.isUpperCase(here)
                && (Character.isLowerCase(before)
                        || (index + 1 < word.length() && Character.isLowerCase(word.charAt(index + 1))));
    }

    private static void giveTicketKey(String text, int start, int end, BiConsumer<String, String> words) {
        if (digitAt(text, end + 1) && text.charAt(end) == '-' && Character.isUpperCase(text.charAt(end - 1))) {
            int last = end + 1;
            while (digitAt(text, last)) {
                last++;
            }
            give(text.substring(start, last), words);
        }
    }

    private static boolean digitAt(String text, int index) {
        return index < text.length() && Character.isDigit(text.charAt(index));
    }

    private static void give(String word, BiConsumer<String, String> words) {
        String lower = word.toLowerCase(Locale.ROOT);
        if (!FILLERS.contains(lower)) {
            words.accept(stem(lower), word);
        }
    }

    /** Only common English endings go: harsher stemming joins the names of different things. */
    private static String stem(String word) {
        int end = word.length();
        if (end <= SHORTEST_STEM || !Character.isLetter(word.charAt(end - 1))) {
            return word;
        }
        if (word.endsWith("ies") || word.endsWith("ied")) {
            return word.substring(0, end - 3) + "y";
        }
        if (word.endsWith("s") && !word.endsWith("ss")) {
            end--;
        }
        for (String ending : ENDINGS) {
            if (end - ending.length() >= SHORTEST_STEM && word.startsWith(ending, end - ending.length())) {
                end -= ending.length();
                break;
            }
        }
        if (end > SHORTEST_STEM && word.charAt(end - 1) == 'e') {
            end--;
        }
        if (end > SHORTEST_STEM && word.charAt(end - 1) == word.charAt(end - 2)) {
            end--;
        }
        return word.substring(0, end);
    }
}
