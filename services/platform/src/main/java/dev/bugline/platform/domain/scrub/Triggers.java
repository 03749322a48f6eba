package dev.bugline.platform.domain.scrub;

import java.util.ArrayList;
import java.util.List;

/** Finds every rule's trigger words, in any letter case, in one pass that costs a table look-up for each character. */
final class Triggers {
    private static final int KEY_LENGTH = 3;
    private static final int BITS_PER_CHARACTER = 5;
    private static final int KEYS = 1 << (KEY_LENGTH * BITS_PER_CHARACTER);

    private record Trigger(String word, Rule rule) {}

    // By the first three characters of a word: the number of its bucket, counted from one.
    private static final byte[] BUCKET_OF_KEY = new byte[KEYS];
    private static final List<List<Trigger>> BUCKETS = new ArrayList<>();

    static {
        for (Shape shape : Shapes.ALL) {
            add(shape.triggers(), shape);
        }
        for (Keyword keyword : Keyword.values()) {
            keyword.words()
                    .forEach(word -> add(word, (scan, at) -> NamedSecrets.find(scan, keyword, at, at + word.length())));
        }
        add("private key,private-lines", PrivateKeys::find);
        add("/home/,/home\\,\\home\\,/users/,/users\\,\\users\\,\\users/", HomeFolders::find);
        add("\\documents and settings\\,/documents and settings/", HomeFolders::find);
    }

    private Triggers() {}

    static void fire(Scan scan) {
        String text = scan.text();
        int key = 0;
        for (int index = 0; index < text.length(); index++) {
            key = roll(key, text.charAt(index));
            if (BUCKET_OF_KEY[key] != 0) {
                fire(scan, BUCKETS.get(Byte.toUnsignedInt(BUCKET_OF_KEY[key]) - 1), index + 1 - KEY_LENGTH);
            }
        }
    }

    private static void fire(Scan scan, List<Trigger> bucket, int start) {
        for (Trigger trigger : bucket) {
            if (scan.text()
                    .regionMatches(
                            true, start, trigger.word(), 0, trigger.word().length())) {
                trigger.rule().apply(scan, start);
            }
        }
    }

    /** A letter's low five bits are the same in both cases. */
    private static int roll(int key, char character) {
        return ((key << BITS_PER_CHARACTER) | (character & ((1 << BITS_PER_CHARACTER) - 1))) & (KEYS - 1);
    }

    private static void add(String commaSeparatedWords, Rule rule) {
        for (String word : commaSeparatedWords.split(",", -1)) {
            int key = roll(roll(roll(0, word.charAt(0)), word.charAt(1)), word.charAt(2));
            if (BUCKET_OF_KEY[key] == 0) {
                BUCKETS.add(new ArrayList<>());
                BUCKET_OF_KEY[key] = (byte) BUCKETS.size();
            }
            BUCKETS.get(Byte.toUnsignedInt(BUCKET_OF_KEY[key]) - 1).add(new Trigger(word, rule));
        }
    }
}
