package dev.bugline.analysis.domain.rank;

/** What shows whether a report is about the repository at all. */
public enum Signal {
    CONSTANT,
    /** A large repository has most words by chance. */
    REPOSITORY_SIZE,
    /** The shares of the report's words, title words, word pairs and identifiers that the repository has. */
    KNOWN_WORDS,
    KNOWN_TITLE,
    KNOWN_PAIRS,
    KNOWN_NAMES,
    /** How many of its identifiers the repository has, and lacks. */
    FOUND_NAMES,
    STRANGE_NAMES,
    /** The report names a file or a module of the repository. */
    PLACE,
    /** The strongest definition of a name in the report. */
    DEFINITION,
    /** The largest share of the title's words in one passage. */
    TITLE_TOGETHER
}
