package dev.bugline.analysis.domain;

import java.util.List;

/** Who owns which paths. */
public final class CodeOwners {
    /** Where hosts look for the file, in order. */
    public static final List<String> PLACES =
            List.of(".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS", ".gitlab/CODEOWNERS");

    private CodeOwners() {}
}
