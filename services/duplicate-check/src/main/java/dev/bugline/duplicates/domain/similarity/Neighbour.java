package dev.bugline.duplicates.domain.similarity;

/** An earlier text on a query's shortlist. */
public final class Neighbour {
    private final int entry;
    private final String problemId;
    private final float[] features;

    Neighbour(int entry, String problemId, float[] features) {
        this.entry = entry;
        this.problemId = problemId;
        this.features = features;
    }

    public int entry() {
        return entry;
    }

    public String problemId() {
        return problemId;
    }

    /** In the order of {@link Feature}. */
    public float[] features() {
        return features;
    }

    float value(Feature feature) {
        return features[Feature.ALL.indexOf(feature)];
    }
}
