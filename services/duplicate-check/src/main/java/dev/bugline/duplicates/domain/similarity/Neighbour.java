package dev.bugline.duplicates.domain.similarity;

import java.util.LinkedHashMap;
import java.util.Map;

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

    public Map<String, Float> featuresByName() {
        Map<String, Float> byName = new LinkedHashMap<>();
        for (int index = 0; index < features.length; index++) {
            byName.put(Feature.ALL.get(index).label(), features[index]);
        }
        return byName;
    }

    float value(Feature feature) {
        return features[Feature.ALL.indexOf(feature)];
    }
}
