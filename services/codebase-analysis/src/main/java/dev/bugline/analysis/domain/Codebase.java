package dev.bugline.analysis.domain;

import dev.bugline.analysis.domain.index.CodeIndex;
import org.jspecify.annotations.Nullable;

/**
 * One repository at one revision.
 *
 * @param version changes whenever a file does
 * @param commit null for a plain folder
 * @param prefix the subfolder that paths are relative to, which the owners' patterns are not
 */
public record Codebase(
        String version,
        @Nullable String commit,
        String prefix,
        CodeIndex index,
        Contents contents,
        Coverage coverage,
        CodeOwners owners,
        Permalinks permalinks) {}
