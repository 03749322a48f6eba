package dev.bugline.analysis.domain;

import com.google.common.base.Splitter;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.bugline.analysis.domain.index.CodeIndex;
import dev.bugline.analysis.domain.index.Field;
import dev.bugline.analysis.domain.index.Words;
import dev.bugline.analysis.domain.outline.Symbol;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Finds the tests of a file: those named after it, those that change with it, and those that use what it defines. */
public final class Coverage {
    private static final int MOST_TESTS = 3;
    private static final int MOST_NAMES = 40;

    /** A name that more files use says little about any one of them. */
    private static final int MOST_USERS = 30;

    private static final double ENOUGH = 1;

    /** The names of files and folders that serve tests and hold none. */
    private static final Set<String> SUPPORT = WordSets.of(
            "conftest __init__ testutil testutils test_helper spec_helper fixtures __fixtures__ __mocks__ testdata");

    private final CodeIndex index;
    private final Map<Integer, List<String>> known = new ConcurrentHashMap<>();

    public Coverage(CodeIndex index) {
        this.index = index;
    }

    /** Best first. */
    public List<String> testsOf(int file) {
        return known.computeIfAbsent(file, this::find);
    }

    private List<String> find(int file) {
        if (index.entry(file).role() != Role.SOURCE && index.entry(file).role() != Role.SAMPLE) {
            return List.of();
        }
        Map<Integer, Double> scores = new HashMap<>();
        byName(file, scores);
        byHistory(file, scores);
        byUse(file, scores);
        return scores.entrySet().stream()
                .filter(test -> index.entry(test.getKey()).role() == Role.TEST && test.getValue() >= ENOUGH)
                .sorted(Map.Entry.<Integer, Double>comparingByValue(Comparator.reverseOrder())
                        .thenComparing(Map.Entry.comparingByKey()))
                .map(test -> index.entry(test.getKey()).path())
                .filter(test -> !isSupport(test, index.entry(file).path()))
                .limit(MOST_TESTS)
                .toList();
    }

    private static boolean isSupport(String test, String path) {
        return !Role.namedAfter(test, path)
                && Splitter.on('/').splitToStream(test).map(SourceFile::stem).anyMatch(SUPPORT::contains);
    }

    /** A name alone is enough only when the folders agree, or when no other source has that name. */
    private void byName(int file, Map<Integer, Double> scores) {
        String path = index.entry(file).path();
        Words name = new Words(SourceFile.moduleName(path));
        if (name.size() == 0) {
            return;
        }
        String folder = SourceFile.name(SourceFile.folder(SourceFile.module(path)));
        boolean unique =
                index.resolver().module(List.of(SourceFile.moduleName(path))).size() == 1;
        index.paths().forEach(name.term(Field.WORD, 0, 0), (test, count) -> {
            String testPath = index.entry(test).path();
            if (Role.namedAfter(testPath, path)) {
                boolean near = Splitter.on('/').splitToList(testPath).contains(folder)
                        || SourceFile.folder(testPath).equals(SourceFile.folder(path));
                scores.merge(test, near ? 3 : unique ? 2 : 0.5, Double::sum);
            }
        });
    }

    /** Enough when the test changed in a quarter of the file's commits, and in three at least. */
    private void byHistory(int file, Map<Integer, Double> scores) {
        int[] commits = index.history().commitsOf(file);
        Multiset<Integer> together = HashMultiset.create();
        for (int commit : commits) {
            for (int other : index.history().filesOf(commit)) {
                together.add(other);
            }
        }
        together.forEachEntry((test, count) ->
                scores.merge(test, count / Math.max(3, Math.min(commits.length / 4.0, 8)), Double::sum));
    }

    private void byUse(int file, Map<Integer, Double> scores) {
        Multiset<Integer> users = HashMultiset.create();
        index.entry(file).document().symbols().stream()
                .filter(symbol -> symbol.owner().isEmpty() && symbol.kind() != Symbol.Kind.VALUE)
                .limit(MOST_NAMES)
                .filter(symbol -> index.content().frequency(Field.definition(symbol.name())) == 1)
                .map(symbol -> new Words(symbol.name()))
                .filter(words -> words.size() > 1)
                .map(words -> words.term(Field.NAME, 0, words.size() - 1))
                .filter(term -> index.content().frequency(term) <= MOST_USERS)
                .forEach(term -> index.content().forEach(term, (user, count) -> users.add(user, Math.min(count, 3))));
        users.forEachEntry((test, count) -> scores.merge(test, Math.min(1.5, count / 3.0), Double::sum));
    }
}
