package dev.bugline.intake.read;

import dev.bugline.intake.domain.report.Candidate;
import dev.bugline.intake.domain.sources.Located;
import java.util.List;

/** Takes what a reader finds. A place is what follows the input's name, such as ":17", or nothing. */
public interface Output {
    void add(String place, Candidate candidate);

    /** Several from one place are numbered. */
    default void addAll(String place, List<Candidate> candidates) {
        for (int index = 0; index < candidates.size(); index++) {
            add(candidates.size() == 1 ? place : place + "#" + (index + 1), candidates.get(index));
        }
    }

    /** A file that is one report goes by its name alone. */
    default void addAll(List<Located> found) {
        found.forEach(one -> add(found.size() == 1 ? "" : ":" + one.line(), one.candidate()));
    }
}
