package dev.bugline.intake.read;

import dev.bugline.intake.domain.Limits;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;

/** Stops a parser that has read more than one record may hold. It blanks control characters, which no parser takes. */
final class Metered extends FilterReader {
    private long read;

    Metered(Reader in) {
        super(in);
    }

    void startRecord() {
        read = 0;
    }

    boolean isSpent() {
        return read > Limits.RECORD_CHARACTERS;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        if (isSpent()) {
            throw new Unreadable(Limits.RECORD_TOO_LARGE);
        }
        int count = in.read(buffer, offset, length);
        for (int at = offset; at < offset + count; at++) {
            if (buffer[at] < ' ' && buffer[at] != '\t' && buffer[at] != '\n' && buffer[at] != '\r') {
                buffer[at] = ' ';
            }
        }
        read += Math.max(0, count);
        return count;
    }
}
