package dev.bugline.duplicates.domain.similarity;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Logarithms of counts. A replay needs StrictMath's, which are the same everywhere but slow, hence the table. */
final class Logarithms {
    private static final double[] SMALL =
            IntStream.range(0, 1 << 14).mapToDouble(StrictMath::log).toArray();

    private record Known(int count, double logarithm) {}

    /** Large counts by their low bits. The corpus's size is asked for with every word. Races only repeat the work. */
    private static final @Nullable Known[] LARGE = new Known[1 << 10];

    private Logarithms() {}

    static double of(int count) {
        if (count < SMALL.length) {
            return SMALL[count];
        }
        Known known = LARGE[count % LARGE.length];
        if (known == null || known.count() != count) {
            known = new Known(count, StrictMath.log(count));
            LARGE[count % LARGE.length] = known;
        }
        return known.logarithm();
    }
}
