package dev.bugline.simulator;

/** Ways in which a search's pages misbehave. None loses a row for a client that follows the pages to their end. */
public enum PagingOddity {
    /** Pages hold half of what was asked for. */
    SHORT_PAGES,
    /** On Cloud, an empty page that is not the last comes between any two full ones. */
    EMPTY_PAGES,
    /** On Cloud, a page token's first use hands the same token back, so that its page comes twice. */
    REPEATED_TOKENS,
    /** On Cloud, a page begins with the last row of the one before. Offsets on Data Center shift by themselves. */
    SHIFTING_ROWS
}
