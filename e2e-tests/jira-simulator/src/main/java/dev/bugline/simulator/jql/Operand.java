package dev.bugline.simulator.jql;

/** A value in a clause, with its escapes resolved. A function's text is its name in lower case. */
public record Operand(Kind kind, String text) {
    public static final Operand EMPTY = new Operand(Kind.EMPTY, "");

    /** How the value was written. */
    public enum Kind {
        BARE,
        QUOTED,
        FUNCTION,
        EMPTY
    }

    public boolean isEmpty() {
        return kind == Kind.EMPTY;
    }
}
