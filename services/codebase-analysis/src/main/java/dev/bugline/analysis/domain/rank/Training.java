package dev.bugline.analysis.domain.rank;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.bugline.analysis.domain.index.CodeIndex;
import dev.bugline.analysis.domain.rank.Measures.Candidate;
import dev.bugline.analysis.domain.rank.Softmax.Choice;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Fits a model to reports whose fixes are known. */
public final class Training {
    /** Most reports are about the repository that they are filed against. */
    private static final double STRANGER_IMPORTANCE = 0.5;

    private static final int MINIATURE_FILES = 12;

    /**
     * A report measured against a repository.
     *
     * @param about the repository that the report is about; when it is another, the report is a stranger
     * @param files those that its fix changed; with none, the example only teaches whether a report is related
     */
    public record Example(String repository, String about, Measures measures, Set<String> files) {
        public boolean stranger() {
            return !repository.equals(about);
        }
    }

    private Training() {}

    /** A repository of one changed file and the few after it. Labelled bugs come from large ones, and users' need not. */
    public static CodeIndex miniature(CodeIndex index, Set<String> files) {
        int first = files.stream()
                .flatMapToInt(path -> index.find(path).stream())
                .min()
                .orElse(0);
        int end = Math.min(index.size(), first + 1 + first % MINIATURE_FILES);
        return new CodeIndex(IntStream.range(first, end).mapToObj(index::entry).toList(), List.of());
    }

    /** A repository counts by the square root of its number of reports, so that no large one decides alone. */
    public static Model fit(List<Example> examples) {
        Multiset<String> sizes = HashMultiset.create();
        examples.forEach(example -> sizes.add(example.repository()));
        double mean = examples.stream()
                .mapToDouble(example -> 1 / Math.sqrt(sizes.count(example.repository())))
                .average()
                .orElse(1);
        List<Choice> files = new ArrayList<>();
        List<Choice> related = new ArrayList<>();
        for (Example example : examples) {
            double importance = 1 / Math.sqrt(sizes.count(example.repository())) / mean;
            related.add(new Choice(
                    Softmax.yesOrNo(example.measures().signals()),
                    option -> (option == 1) == example.stranger(),
                    example.stranger() ? STRANGER_IMPORTANCE * importance : importance));
            List<Candidate> candidates = example.measures().candidates();
            List<Boolean> right = candidates.stream()
                    .map(candidate -> example.files().contains(candidate.path()))
                    .toList();
            if (!example.stranger() && right.contains(true)) {
                files.add(
                        new Choice(candidates.stream().map(Candidate::features).toList(), right::get, importance));
            }
        }
        return new Model(Softmax.fit(files, Feature.values().length), Softmax.fit(related, Signal.values().length));
    }
}
