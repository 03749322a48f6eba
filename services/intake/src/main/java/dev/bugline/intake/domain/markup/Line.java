package dev.bugline.intake.domain.markup;

/** A line of a text, with the index of the source line that it came from. */
public record Line(String text, Role role, int source) {
    /** Fences count as code. */
    public enum Role {
        PROSE,
        QUOTED,
        CODE
    }

    public boolean isCode() {
        return role == Role.CODE;
    }

    public boolean isBlank() {
        return !isCode() && text.isBlank();
    }

    public Line with(String otherText) {
        return new Line(otherText, role, source);
    }
}
