package dev.bugline.jira.domain;

/** Keeps text within a limit that is counted in UTF-16 units, as Jira counts. */
final class Texts {
    private Texts() {}

    static String shortened(String text, int limit) {
        if (text.length() <= limit) {
            return text;
        }
        return text.substring(0, Character.isHighSurrogate(text.charAt(limit - 1)) ? limit - 1 : limit);
    }
}
