package dev.bugline.duplicates.domain.similarity;

import java.util.stream.IntStream;

/** Logarithms of counts. A replay needs StrictMath's, which are the same everywhere but slow, hence the table. */
final class Logarithms {
    private static final double[] SMALL =
            IntStream.range(0, 1 << 14).mapToDouble(StrictMath::log).toArray();

    private Logarithms() {}

    static double of(int count) {
        return count < SMALL.length ? SMALL[count] : StrictMath.log(count);
    }
}
