package dev.bugline.analysis.domain.outline;

/**
 * Something that a file defines.
 *
 * @param owner the type or function that it belongs to; empty at the top level
 */
public record Symbol(Symbol.Kind kind, String owner, String name, int line, int endLine) {
    /** A block, such as Rust's {@code impl}, owns symbols but defines nothing. */
    public enum Kind {
        TYPE,
        FUNCTION,
        VALUE,
        BLOCK
    }

    public String qualifiedName() {
        return owner.isEmpty() ? name : owner + "." + name;
    }

    public boolean holds(int number) {
        return line <= number && number <= endLine;
    }
}
