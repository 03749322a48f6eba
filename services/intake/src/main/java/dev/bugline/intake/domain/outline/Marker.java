package dev.bugline.intake.domain.outline;

/**
 * A heading or a label.
 *
 * @param level 1 to 6 for a heading, or one of the constants
 * @param name its plain text, without numbering and emoji
 * @param key its name as names are compared, without remarks in brackets
 * @param exact whether the name is a known one, and not just contains one
 * @param value the CommonMark that follows it on its line
 * @param span the number of lines that it takes up
 */
public record Marker(int level, String name, String key, Meaning meaning, boolean exact, String value, int span) {
    static final int LAST_HEADING = 6;
    /** "Bug 2: …" on a line of its own. */
    static final int NUMBERED = 7;
    /** A bold or bare line, or a label before a colon. */
    static final int LABEL = 8;
    /** A label in a list item. */
    static final int ITEM = 9;

    /** What the text before any heading stands under. */
    static final Marker ROOT = new Marker(0, "", "", Meaning.SUMMARY, false, "", 0);

    public boolean isHeading() {
        return level <= LAST_HEADING;
    }

    Marker as(Meaning other) {
        return new Marker(level, name, key, other, exact, value, span);
    }
}
