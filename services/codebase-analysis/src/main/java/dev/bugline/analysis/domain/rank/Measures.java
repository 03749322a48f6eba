package dev.bugline.analysis.domain.rank;

import com.google.common.primitives.ImmutableDoubleArray;
import java.util.List;

/** A report set against a repository, as numbers: each candidate's {@link Feature}s, and the report's {@link Signal}s. */
public record Measures(List<Measures.Candidate> candidates, ImmutableDoubleArray signals) {
    /** A file that may hold the fault, with the score that the report's own word on it earns. */
    public record Candidate(int file, String path, ImmutableDoubleArray features, double leastScore) {}
}
