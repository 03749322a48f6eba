package dev.bugline.platform.domain;

/** Puts plain text into CommonMark so that it stays text. */
public final class CommonMark {
    private CommonMark() {}

    /** For the middle of a line. Escapes only what could become markup, since drafts are also read unrendered. */
    public static String escape(String text) {
        StringBuilder escaped = new StringBuilder(text.length() + 8);
        for (int index = 0; index < text.length(); index++) {
            char character = text.charAt(index);
            boolean insideWord = index > 0
                    && index + 1 < text.length()
                    && Character.isLetterOrDigit(text.charAt(index - 1))
                    && Character.isLetterOrDigit(text.charAt(index + 1));
            if ("\\`*[<~&".indexOf(character) >= 0 || (character == '_' && !insideWord)) {
                escaped.append('\\');
            }
            escaped.append(character == '\n' || character == '\r' ? ' ' : character);
        }
        return escaped.toString();
    }
}
