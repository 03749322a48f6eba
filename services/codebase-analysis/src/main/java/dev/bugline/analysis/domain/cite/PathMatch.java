package dev.bugline.analysis.domain.cite;

import java.util.List;

/** The files, by number, that fit a cited path equally well. */
public record PathMatch(PathMatch.Fit fit, List<Integer> files) {
    /** How much of the path agrees. */
    public enum Fit {
        /** One path is the end of the other. */
        WHOLE,
        /** The name and its nearest folders agree, and the rest does not. */
        FOLDER,
        /** Only the name agrees. */
        NAME
    }
}
