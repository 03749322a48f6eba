package dev.bugline.analysis.domain;

import java.time.Instant;
import java.util.List;

/** A commit and the files that it changed. A merge lists only those that differ from every parent. */
public record Commit(
        String id, List<String> parents, Instant at, String author, String message, List<Commit.Change> changes) {

    /**
     * A file's new content.
     *
     * @param formerPath differs from the path when the file was moved unchanged
     * @param formerBlobs its content in each parent that had it
     */
    public record Change(String path, String blob, String formerPath, List<String> formerBlobs) {}

    public String subject() {
        return message.lines().findFirst().orElse("").strip();
    }
}
