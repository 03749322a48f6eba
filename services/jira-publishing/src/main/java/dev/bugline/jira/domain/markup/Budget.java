package dev.bugline.jira.domain.markup;

/** How much more of a text may be read, in characters. Once something did not fit, nothing further does. */
final class Budget {
    private static final int CONTROL_PICTURES = 0x2400;
    private static final int REPLACEMENT_CHARACTER = 0xFFFD;
    private static final int LONGEST_LINE_KEPT_WHOLE = 200;

    private long left;

    Budget(long characters) {
        left = characters;
    }

    boolean exceeded() {
        return left < 0;
    }

    /** Pays for something that cannot be split, and tells whether it fitted. */
    boolean pay(int characters) {
        left -= characters;
        return !exceeded();
    }

    /** As much of the text as fits, with the characters that Jira cannot store made visible. */
    String take(String text) {
        int room = (int) Math.min(text.length(), Math.max(left, 0));
        String taken = pay(text.length()) ? text : shorten(text, room);
        StringBuilder storable = new StringBuilder(taken.length());
        taken.codePoints().forEach(character -> storable.appendCodePoint(storable(character)));
        return storable.toString();
    }

    private static String shorten(String text, int room) {
        String start =
                text.substring(0, room > 0 && Character.isHighSurrogate(text.charAt(room - 1)) ? room - 1 : room);
        int lineEnd = start.lastIndexOf('\n');
        return lineEnd > 0 && room - lineEnd <= LONGEST_LINE_KEPT_WHOLE ? start.substring(0, lineEnd) : start;
    }

    private static int storable(int character) {
        if (character < ' ' && character != '\n' && character != '\t') {
            return CONTROL_PICTURES + character;
        }
        boolean halfOfPair = character >= Character.MIN_SURROGATE && character <= Character.MAX_SURROGATE;
        return halfOfPair ? REPLACEMENT_CHARACTER : character;
    }
}
