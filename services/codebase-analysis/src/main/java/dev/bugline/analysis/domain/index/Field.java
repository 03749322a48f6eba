package dev.bugline.analysis.domain.index;

/** The kinds of term. A term is a hash of its field and its words, so the index holds no text. */
public enum Field {
    WORD(1),
    /** An identifier of several words. */
    NAME(2),
    /** Two words in a row. */
    PAIR(3),
    /** Three words in a row in a string. */
    PHRASE(4),
    /** A name that the file defines, exactly as it is spelled. */
    DEFINITION(5),
    /** A word in the name of a type or function that the file defines. */
    DEFINED_WORD(6),
    /** A word outside comments. */
    CODE_WORD(7);

    private final int salt;

    Field(int salt) {
        this.salt = salt;
    }

    public static int definition(String name) {
        return DEFINITION.term(name.hashCode());
    }

    int term(int hash) {
        int mixed = (hash + salt * 0x9E3779B9) * 0x85EBCA6B;
        mixed = (mixed ^ (mixed >>> 15)) * 0xC2B2AE35;
        return mixed ^ (mixed >>> 16);
    }
}
