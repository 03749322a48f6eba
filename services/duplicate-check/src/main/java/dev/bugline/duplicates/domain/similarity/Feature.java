package dev.bugline.duplicates.domain.similarity;

import com.google.common.base.CaseFormat;
import com.google.errorprone.annotations.Immutable;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** What the ranking knows about a pair of texts. */
public enum Feature {
    /** The logarithm of their cosine. */
    COSINE(pair -> StrictMath.log(pair.overlap().cosine() + 0.01)),
    /** Their cosine without the words that most of the shortlist has, such as those of a form or a common log. */
    DISTINCT(pair -> Math.sqrt(pair.distinct())),
    /** How much of the new title the earlier text uses. */
    TITLE_COVERED(pair -> pair.ours().covered()),
    /** How much of the earlier title the new text uses. */
    COVERS_TITLE(pair -> pair.theirs().covered()),
    /** How much the titles share. */
    TITLES(pair -> Math.sqrt(pair.ours().echoed() * pair.theirs().echoed())),
    SAME_TAG(pair -> flag(pair.ours().tagShared() && pair.theirs().tagShared())),
    /** "Android: X" beside "iOS: X". */
    OTHER_TAG(pair -> flag(pair.ours().tagAbsent() && pair.theirs().tagAbsent())),
    /** The earlier title names a platform or component that the new text never does. */
    OTHER_AREA(pair -> flag(pair.theirs().areaAbsent())),
    /** One gives the other's id. */
    NAMED(pair -> flag(pair.overlap().named())),
    /** A text that resembled many before it will resemble many after it, and means less by that. */
    CROWDING(pair -> pair.overlap().other().crowding()),
    LENGTH_GAP(pair -> pair.overlap().lengthGap()),
    /** Reports of one hour are more often a series by one author than duplicates. */
    SAME_HOUR(pair -> 1 / (1 + 24 * pair.overlap().daysApart())),
    DAYS(pair -> StrictMath.log1p(pair.overlap().daysApart() / 2)),
    YEARS(pair -> StrictMath.log1p(pair.overlap().daysApart() / 365));

    public static final List<Feature> ALL = List.of(values());

    record Pair(Overlap overlap, TitleMatch ours, TitleMatch theirs, double distinct) {}

    @Immutable
    private interface Measure extends ToDoubleFunction<Pair> {}

    private final Measure measure;
    private final String label = CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_HYPHEN, name());

    Feature(Measure measure) {
        this.measure = measure;
    }

    /** Its name in events and in weights. */
    public String label() {
        return label;
    }

    static float[] measure(Pair pair) {
        float[] values = new float[ALL.size()];
        for (int index = 0; index < values.length; index++) {
            values[index] = (float) ALL.get(index).measure.applyAsDouble(pair);
        }
        return values;
    }

    private static double flag(boolean set) {
        return set ? 1 : 0;
    }
}
