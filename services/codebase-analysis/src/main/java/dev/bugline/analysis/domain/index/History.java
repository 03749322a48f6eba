package dev.bugline.analysis.domain.index;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.primitives.Ints;
import dev.bugline.analysis.domain.Commit;
import dev.bugline.analysis.domain.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** The recent commits before a revision, numbered from the newest, and the revision's files that each changed. */
public final class History {
    /** A commit that changes more files is a sweep, which says nothing about any one of them. */
    private static final int WIDEST_FOCUSED = 20;

    private static final double FADING_COMMITS = 500;

    /** One change to a file. */
    public record Touch(int commit, Commit.Change change) {}

    private final List<PastCommit> commits;
    private final ListMultimap<String, Touch> touches = ArrayListMultimap.create();
    private final int[][] filesOfCommit;
    private final int[][] commitsOfFile;
    private final float[] shares;
    private final float[] fixes;
    private final Postings messages;

    History(List<PastCommit> commits, Map<String, Integer> fileNumbers, IntFunction<Role> roles) {
        this.commits = commits;
        filesOfCommit = new int[commits.size()][];
        shares = new float[commits.size()];
        fixes = new float[fileNumbers.size()];
        ListMultimap<Integer, Integer> byFile = ArrayListMultimap.create();
        List<Terms> terms = new ArrayList<>();
        for (int number = 0; number < commits.size(); number++) {
            Commit commit = commits.get(number).commit();
            boolean focused = commit.parents().size() == 1 && commit.changes().size() <= WIDEST_FOCUSED;
            List<Integer> files = new ArrayList<>();
            for (Commit.Change change : commit.changes()) {
                touches.put(change.path(), new Touch(number, change));
                Integer file = fileNumbers.get(change.path());
                if (focused && file != null) {
                    files.add(file);
                    byFile.put(file, number);
                }
            }
            filesOfCommit[number] = Ints.toArray(files);
            shares[number] = 1f
                    / Math.max(
                            1,
                            files.stream()
                                    .filter(file -> roles.apply(file) == Role.SOURCE)
                                    .count());
            if (files.stream().anyMatch(file -> roles.apply(file) == Role.TEST)) {
                float weight = shares[number] * (float) Math.exp(-number / FADING_COMMITS);
                files.forEach(file -> fixes[file] += weight);
            }
            terms.add(files.isEmpty() ? Terms.NONE : commits.get(number).terms());
        }
        commitsOfFile = new int[fileNumbers.size()][0];
        byFile.asMap().forEach((file, numbers) -> commitsOfFile[file] = Ints.toArray(numbers));
        messages = new Postings(terms);
    }

    public int size() {
        return commits.size();
    }

    public Commit commit(int number) {
        return commits.get(number).commit();
    }

    public Terms terms(int number) {
        return commits.get(number).terms();
    }

    public Postings messages() {
        return messages;
    }

    /** Each source file's part in the commit. */
    public float share(int commit) {
        return shares[commit];
    }

    /** How often the file has lately changed together with a test, as it does in a fix. */
    public float fixes(int file) {
        return fixes[file];
    }

    /** Every change to the path, newest first. */
    public List<Touch> touches(String path) {
        return touches.containsKey(path) ? touches.get(path) : List.of();
    }

    /** Empty for a merge or a sweep. The array is not to be changed. */
    public int[] filesOf(int commit) {
        return filesOfCommit[commit];
    }

    /** Without merges and sweeps, newest first. The array is not to be changed. */
    public int[] commitsOf(int file) {
        return commitsOfFile[file];
    }
}
