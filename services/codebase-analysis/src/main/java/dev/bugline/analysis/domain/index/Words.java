package dev.bugline.analysis.domain.index;

import java.util.Arrays;

/**
 * The words of a text, hashed without case or ending. Identifiers are split at underscores, capitals and digits, so
 * {@code maxDepth}, {@code MAX_DEPTH} and "max depths" give the same words. Each ideograph is a word.
 */
public final class Words {
    private static final char FIRST_IDEOGRAPH = '\u2E80';
    private static final int SHORTEST_STEM = 3;
    private static final String[] ENDINGS = {
        "ation", "ating", "ated", "ator", "ate", "ing", "ion", "ed", "er", "or", "e"
    };

    private final String text;
    private int[] hashes = new int[16];
    private int[] starts = new int[16];
    private int[] ends = new int[16];
    private int size;

    public Words(String text) {
        this.text = text;
        int at = 0;
        while (at < text.length()) {
            int start = at++;
            if (isLetter(text.charAt(start))) {
                while (at < text.length() && continues(at)) {
                    at++;
                }
                add(start, at);
            }
        }
    }

    private static boolean isLetter(char character) {
        return character < 128 ? (char) ((character | 32) - 'a') < 26 : Character.isLetter(character);
    }

    private static boolean isUpper(char character) {
        return (char) (character - 'A') < 26;
    }

    private boolean continues(int at) {
        char character = text.charAt(at);
        char before = text.charAt(at - 1);
        if (!isLetter(character) || character >= FIRST_IDEOGRAPH || before >= FIRST_IDEOGRAPH) {
            return character >= '0' && character <= '9';
        }
        if (isUpper(character)) {
            char next = at + 1 < text.length() ? text.charAt(at + 1) : ' ';
            // "HTTPServer" divides before its S, and "URLs" does not divide.
            return isUpper(before) && (next < 'a' || next > 'z' || next == 's');
        }
        return true;
    }

    private void add(int start, int end) {
        if (size == hashes.length) {
            hashes = Arrays.copyOf(hashes, size * 2);
            starts = Arrays.copyOf(starts, size * 2);
            ends = Arrays.copyOf(ends, size * 2);
        }
        int hash = 0x811C9DC5;
        int stemEnd = stemEnd(start, end);
        for (int at = start; at < stemEnd; at++) {
            char character = text.charAt(at);
            int lower = character < 128 ? character | 32 : Character.toLowerCase(character);
            hash = (hash ^ (lower == 'y' && at == stemEnd - 1 ? 'i' : lower)) * 0x01000193;
        }
        hashes[size] = hash;
        starts[size] = start;
        ends[size++] = end;
    }

    private int stemEnd(int start, int end) {
        int cut = end - start > SHORTEST_STEM && lower(end - 1) == 's' && lower(end - 2) != 's' ? end - 1 : end;
        for (int index = 0; index < ENDINGS.length && cut - start > SHORTEST_STEM; index++) {
            String ending = ENDINGS[index];
            int stem = cut - ending.length();
            // A long ending needs a longer stem, or "string" and "other" would lose theirs.
            int least = SHORTEST_STEM + (ending.equals("e") || ending.equals("ed") ? 0 : 1);
            if (stem - start >= least && endsWith(cut, ending)) {
                return stem;
            }
        }
        return cut;
    }

    private boolean endsWith(int end, String ending) {
        for (int back = 1; back <= ending.length(); back++) {
            if (lower(end - back) != ending.charAt(ending.length() - back)) {
                return false;
            }
        }
        return true;
    }

    private int lower(int at) {
        return text.charAt(at) | 32;
    }

    public int size() {
        return size;
    }

    public int start(int word) {
        return starts[word];
    }

    public int end(int word) {
        return ends[word];
    }

    /** The text from the first word to the last. */
    public String text(int first, int last) {
        return text.substring(starts[first], ends[last]);
    }

    /** The term for the run of words from the first to the last. */
    public int term(Field field, int first, int last) {
        int hash = 0;
        for (int word = first; word <= last; word++) {
            hash = Integer.rotateLeft(hash * 0x9E3779B1, 13) + hashes[word];
        }
        return field.term(hash);
    }

    /** The last word of the identifier that this word starts, or -1 if it starts none. */
    public int identifierEnd(int word) {
        if (word > 0 && joined(word)) {
            return -1;
        }
        int last = word;
        while (last + 1 < size && joined(last + 1)) {
            last++;
        }
        return last;
    }

    private boolean joined(int word) {
        int at = ends[word - 1];
        while (at < starts[word] && text.charAt(at) == '_') {
            at++;
        }
        return at == starts[word] && text.charAt(at) < FIRST_IDEOGRAPH && text.charAt(at - 1) < FIRST_IDEOGRAPH;
    }
}
