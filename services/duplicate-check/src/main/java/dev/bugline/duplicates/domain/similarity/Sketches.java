package dev.bugline.duplicates.domain.similarity;

import com.google.common.hash.Hashing;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** Weighs a text's words by how rare and how topical they are so far. Title and body count separately, so a long log drowns no title. */
public final class Sketches {
    /** Raise it when a text would give another sketch, so that indexes are rebuilt. */
    public static final String VERSION = "2";

    private static final double BODY_SHARE = 1.4;
    private static final double REPEAT_GAIN = 0.6;
    private static final Pattern TAGS = Pattern.compile("(?:\\W{0,3}[\\w ./&,-]{1,20}[:\\]]){1,3}");
    private static final Pattern CITABLE = Pattern.compile("[A-Z][A-Z0-9]*-\\d+|\\d{5,}");

    private Sketches() {}

    public static Sketch of(Text text, Vocabulary vocabulary) {
        long[] uses = uses(text);
        int[] terms = new int[uses.length];
        int[] roles = new int[uses.length];
        int[] inBody = new int[uses.length];
        int size = 0;
        for (long use : uses) {
            int term = (int) (use >> Integer.SIZE);
            if (size == 0 || terms[size - 1] != term) {
                terms[size++] = term;
            }
            roles[size - 1] |= (int) use;
            inBody[size - 1] += ((int) use & Sketch.IN_TITLE) == 0 ? 1 : 0;
        }
        double[] title = new double[size];
        double[] body = new double[size];
        for (int index = 0; index < size; index++) {
            // Each of two texts brings the root, so that a shared word's rarity counts once in their product.
            double worth = Math.sqrt(vocabulary.rarity(terms[index]) * Math.sqrt(vocabulary.topicality(terms[index])));
            title[index] = (roles[index] & Sketch.IN_TITLE) == 0 ? 0 : worth;
            body[index] = inBody[index] == 0 ? 0 : worth * (1 + REPEAT_GAIN * Logarithms.of(inBody[index]));
        }
        double[] whole = blend(title, body);
        short[] marks = new short[size];
        for (int index = 0; index < size; index++) {
            marks[index] = Sketch.mark(whole[index], roles[index]);
        }
        return new Sketch("", text.at().getEpochSecond(), 0, Arrays.copyOf(terms, size), marks);
    }

    static int term(String stem) {
        return Hashing.murmur3_32_fixed().hashUnencodedChars(stem).asInt();
    }

    /** Each use of a word, as its hash above its roles, sorted. */
    private static long[] uses(Text text) {
        LongStream.Builder uses = LongStream.builder();
        Words.scan(text.title(), (stem, word) -> uses.add(use(stem, Sketch.IN_TITLE)));
        Matcher tags = TAGS.matcher(text.title());
        if (tags.lookingAt()) {
            Words.scan(tags.group(), (stem, word) -> uses.add(use(stem, Sketch.IN_TITLE | Sketch.IN_TAG)));
        }
        Words.scan(text.body(), (stem, word) -> uses.add(use(stem, 0)));
        if (CITABLE.matcher(text.name()).matches()) {
            uses.add(use(text.name().toLowerCase(Locale.ROOT), Sketch.OWN_NAME));
        }
        long[] all = uses.build().toArray();
        Arrays.sort(all);
        return all;
    }

    private static long use(String stem, int roles) {
        return (long) term(stem) << Integer.SIZE | roles;
    }

    private static double[] blend(double[] title, double[] body) {
        normalise(title);
        normalise(body);
        double[] whole = new double[title.length];
        Arrays.setAll(whole, index -> title[index] + BODY_SHARE * body[index]);
        normalise(whole);
        return whole;
    }

    private static void normalise(double[] vector) {
        double squares = 0;
        for (double value : vector) {
            squares += value * value;
        }
        double length = Math.sqrt(squares);
        for (int index = 0; length > 0 && index < vector.length; index++) {
            vector[index] /= length;
        }
    }
}
