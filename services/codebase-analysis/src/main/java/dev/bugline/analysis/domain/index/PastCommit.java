package dev.bugline.analysis.domain.index;

import dev.bugline.analysis.domain.Commit;

/** A commit with the terms of its message. */
public record PastCommit(Commit commit, Terms terms) {
    public static PastCommit of(Commit commit) {
        // The subject counts twice.
        return new PastCommit(commit, Terms.of(commit.subject() + "\n" + commit.message()));
    }
}
