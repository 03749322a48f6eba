package dev.bugline.platform.domain.scrub;

import static dev.bugline.platform.domain.scrub.Scrubber.REDACTED;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One text, and the parts of it that the rules have marked for removal. Parts that overlap become one. */
final class Scan {
    private static final int LONG_REMOVAL = 256;

    private final String text;
    private final BitSet removed = new BitSet();
    private final Map<Integer, String> replacements = new HashMap<>();
    private int listEnd;

    Scan(String text) {
        this.text = text;
    }

    String text() {
        return text;
    }

    boolean isRemoved(int index) {
        return removed.get(index);
    }

    /** A line feed stands on either side of the text. */
    char at(int index) {
        return index < 0 || index >= text.length() ? '\n' : text.charAt(index);
    }

    /** The match that starts at the index. The pattern may look behind it. */
    @Nullable
    Matcher match(Pattern pattern, int index) {
        Matcher matcher = matcher(pattern, index, text.length());
        return matcher.lookingAt() ? matcher : null;
    }

    boolean matches(Pattern pattern, int index) {
        return match(pattern, index) != null;
    }

    Matcher matcher(Pattern pattern, int from, int to) {
        return pattern.matcher(text)
                .region(Math.max(from, 0), Math.min(to, text.length()))
                .useTransparentBounds(true);
    }

    int lineEnd(int from) {
        int end = from;
        while (!isLineBreak(at(end))) {
            end++;
        }
        return end;
    }

    static boolean isLineBreak(char character) {
        return character == '\n' || character == '\r';
    }

    /** What starts here is gone already, and reading it again from each trigger in it would take quadratic time. */
    boolean isInsideLongRemoval(int index) {
        return removed.get(index) && removed.get(index, index + LONG_REMOVAL).cardinality() == LONG_REMOVAL;
    }

    /** Notes how far a list of cookies or parameters was read, so that a name within it does not start it again. */
    void finishList(int end) {
        listEnd = end;
    }

    boolean isInsideList(int index) {
        return index < listEnd;
    }

    void redact(int start, int end) {
        removed.set(start, end);
    }

    void replace(int start, int end, String replacement) {
        redact(start, end);
        replacements.put(start, replacement);
    }

    /** A match in part of an earlier replacement takes all of it, or each scrubbing would add another. */
    void redactWithEarlierRedactions(int start, int end) {
        if (start < end) {
            int last = startOfRedactionAt(end - 1);
            redact(startOfRedactionAt(start), text.startsWith(REDACTED, last) ? last + REDACTED.length() : end);
        }
    }

    private int startOfRedactionAt(int index) {
        for (int start = index; start > index - REDACTED.length(); start--) {
            if (text.startsWith(REDACTED, start)) {
                return start;
            }
        }
        return index;
    }

    void keep(int index) {
        removed.clear(index);
    }

    record Removal(int start, int end, String replacement) {}

    /** In order. A part that spans lines is one removal on each, so that the line breaks stay. */
    List<Removal> removals() {
        List<Removal> removals = new ArrayList<>();
        int start = removed.nextSetBit(0);
        while (start >= 0) {
            int end = start;
            while (removed.get(end) && !isLineBreak(at(end))) {
                end++;
            }
            if (end > start) {
                removals.add(new Removal(start, end, replacements.getOrDefault(start, REDACTED)));
            }
            start = removed.nextSetBit(end + 1);
        }
        return removals;
    }

    String apply() {
        if (removed.isEmpty()) {
            return text;
        }
        StringBuilder clean = new StringBuilder(text.length());
        int copied = 0;
        for (Removal removal : removals()) {
            clean.append(text, copied, removal.start()).append(removal.replacement());
            copied = removal.end();
        }
        return clean.append(text, copied, text.length()).toString();
    }
}
