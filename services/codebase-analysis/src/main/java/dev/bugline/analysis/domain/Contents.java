package dev.bugline.analysis.domain;

import java.util.List;
import java.util.Optional;

/** The text of a repository's blobs. An answer is empty for a blob that is binary, too large or not to be had. */
public interface Contents {
    /** A run of lines that replaced another. Lines count from 0, and each end is exclusive. */
    record Edit(int formerEnd, int start, int end) {}

    Optional<List<String>> lines(SourceFile file);

    /** What turned a former blob into the file, in order. */
    Optional<List<Edit>> edits(String formerBlob, SourceFile file);
}
