package dev.bugline.duplicates;

import dev.bugline.events.Report;
import java.time.Duration;
import java.util.SplittableRandom;
import java.util.StringJoiner;

/** Endless distinct reports of invented words, whose frequencies follow Zipf's law as real words do. */
final class Prose {
    private static final String LETTERS = "ghjkmnopqrtuvwxz";

    private final SplittableRandom random;
    private final int vocabulary;
    private int made;

    Prose(long seed, int vocabulary) {
        this.random = new SplittableRandom(seed);
        this.vocabulary = vocabulary;
    }

    Report.Builder next() {
        made++;
        return Reports.text("GEN-" + made, words(5 + random.nextInt(8)), words(20 + random.nextInt(220)))
                .setStatedAt(Desk.NOW.plus(Duration.ofMinutes(5L * made)));
    }

    private String words(int count) {
        StringJoiner text = new StringJoiner(" ");
        for (int place = 1; place <= count; place++) {
            StringBuilder word = new StringBuilder("y");
            for (int rank = (int) Math.pow(vocabulary, random.nextDouble()); rank > 0; rank /= LETTERS.length()) {
                word.append(LETTERS.charAt(rank % LETTERS.length()));
            }
            text.add(word.append(place % 12 == 0 ? "l.\n" : "l"));
        }
        return text.toString();
    }
}
