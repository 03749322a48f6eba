package dev.bugline.analysis.domain.rank;

/** What is measured of a file for a report. */
public enum Feature {
    /** BM25 of the report's words, identifiers and word pairs against the file. */
    TEXT(true),
    /** The same against the file's best function or run of lines. */
    PASSAGE(true),
    /** The same against its best three. */
    PASSAGES(true),
    /** Its best passage when comments are left out. */
    CODE_PASSAGE(true),
    /** Pairs of words from the title. */
    TITLE_PAIRS(true),
    /** The title's words in the names that it defines. */
    TITLE_IN_NAMES(true),
    /** The share of the title that one passage holds. */
    TITLE_IN_PASSAGE(false),
    /** The share of the title that its text and path hold. */
    TITLE_IN_FILE(false),
    /** Runs of words that the report shares with its strings. */
    QUOTED(false),
    /** The report's words in its path. */
    PATH(true),
    /** Its name is in the report, perhaps within a longer word. */
    FILE_NAME(false),
    /** It defines a name that the report writes as code. */
    DEFINES(false),
    /** It defines a member that the report names with its owner. */
    DEFINES_MEMBER(false),
    /** The report gives its path, and few others. */
    NAMED(false),
    /** The report names it as a module, other than in an import. */
    MODULE(false),
    /** It is on a stack trace, and near the top. */
    FRAME(false),
    /** A function that the report names calls into it. */
    CALLED(true),
    /** The messages of its commits use the title's words. */
    PAST_MESSAGES(true),
    /** It has lately changed together with tests. */
    PAST_FIXES(true),
    /** It changes together with the tests that match the report. */
    TEST_CHANGES(true),
    SIZE(false),
    NO_FUNCTIONS(false),
    SAMPLE(false),
    TEST(false),
    DOCUMENTATION(false),
    OTHER(false);

    private final boolean relative;

    Feature(boolean relative) {
        this.relative = relative;
    }

    /** Whether it counts as a share of the best source file's value, so that one weight fits any repository. */
    boolean relative() {
        return relative;
    }
}
