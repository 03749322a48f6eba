package dev.bugline.duplicates.domain.similarity;

import dev.bugline.events.IndexEntry;
import java.util.ArrayList;
import java.util.List;

/**
 * A text set against a corpus.
 *
 * @param neighbours the shortlist, each with its features
 * @param crowding the mean cosine of the nearest ten
 */
public record Search(Text text, Sketch sketch, List<Neighbour> neighbours, float crowding) {
    private static final int CROWD = 10;

    public static Search of(Text text, Corpus corpus) {
        Vocabulary vocabulary = corpus.vocabulary();
        Sketch query = Sketches.of(text, vocabulary);
        int[] entries = Shortlist.of(query, corpus);
        Lookup lookup = new Lookup(query);
        List<Overlap> overlaps = new ArrayList<>(entries.length);
        for (int entry : entries) {
            overlaps.add(new Overlap(lookup, corpus.sketch(entry)));
        }
        double[] damping = damping(query, overlaps);
        double length = dampedLength(query, damping);
        List<Neighbour> neighbours = new ArrayList<>(entries.length);
        double crowd = 0;
        for (int place = 0; place < entries.length; place++) {
            Overlap overlap = overlaps.get(place);
            Feature.Pair pair = new Feature.Pair(
                    overlap,
                    overlap.ourTitle(vocabulary),
                    overlap.theirTitle(vocabulary),
                    overlap.dampedCosine(damping, length));
            neighbours.add(new Neighbour(entries[place], overlap.other().problemId(), Feature.measure(pair)));
            crowd += place < CROWD ? overlap.cosine() : 0;
        }
        return new Search(text, query, neighbours, (float) (crowd / CROWD));
    }

    public IndexEntry asEntry(String problemId, String stamp) {
        return IndexEntry.newBuilder()
                .setStamp(stamp)
                .setProblemId(problemId)
                .setName(text.name())
                .setTitle(text.title())
                .setBody(text.body())
                .setAt(text.at())
                .setCrowding(crowding)
                .build();
    }

    /** For each of the query's words: 1 when no text of the shortlist has it, and nearly 0 when all of a full one do. */
    private static double[] damping(Sketch query, List<Overlap> overlaps) {
        int[] uses = new int[query.size()];
        overlaps.forEach(overlap -> overlap.tally(uses));
        double[] damping = new double[uses.length];
        for (int index = 0; index < uses.length; index++) {
            damping[index] = 1 - Logarithms.of(uses[index] + 1) / Logarithms.of(Shortlist.LENGTH + 2);
        }
        return damping;
    }

    private static double dampedLength(Sketch query, double[] damping) {
        double squares = 0;
        for (int index = 0; index < damping.length; index++) {
            squares += damping[index] * query.weight(index) * query.weight(index);
        }
        return Math.sqrt(squares);
    }
}
