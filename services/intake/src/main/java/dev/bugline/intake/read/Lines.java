package dev.bugline.intake.read;

import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Reads lines with any line end, and never holds more of one than a limit. */
final class Lines {
    private final Reader in;
    private final int maxCharacters;
    private final char[] buffer = new char[1 << 15];
    private int next;
    private int end;
    private boolean afterReturn;
    private boolean cut;
    private long number;

    Lines(Reader in, int maxCharacters) {
        this.in = in;
        this.maxCharacters = maxCharacters;
    }

    /** The next line, or null at the end. */
    @Nullable
    String next() throws IOException {
        StringBuilder line = null;
        cut = false;
        while (next < end || fill()) {
            if (afterReturn && buffer[next] == '\n') {
                next++;
                afterReturn = false;
                continue;
            }
            afterReturn = false;
            int start = next;
            while (next < end && buffer[next] != '\n' && buffer[next] != '\r') {
                next++;
            }
            line = line == null ? new StringBuilder(next - start) : line;
            int room = maxCharacters - line.length();
            cut |= next - start > room;
            line.append(buffer, start, Math.min(room, next - start));
            if (next < end) {
                afterReturn = buffer[next++] == '\r';
                break;
            }
        }
        number += line == null ? 0 : 1;
        return line == null ? null : line.toString();
    }

    /** Whether the last line was longer than the limit. */
    boolean wasCut() {
        return cut;
    }

    /** The number of the last line, from 1. */
    long number() {
        return number;
    }

    private boolean fill() throws IOException {
        next = 0;
        end = Math.max(0, in.read(buffer));
        return end > 0;
    }
}
