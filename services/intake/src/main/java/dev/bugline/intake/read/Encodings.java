package dev.bugline.intake.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.nio.charset.Charset;
import java.util.Arrays;

/** Tells the encoding of bytes that declare none. */
final class Encodings {
    private static final Charset WESTERN = Charset.forName("windows-1252");

    private Encodings() {}

    /** The bytes may be the start of more, and end in the middle of a character. */
    static Charset of(byte[] bytes, boolean whole) {
        int end = bytes.length;
        while (!whole && end > 0 && bytes[end - 1] < 0) {
            end--;
        }
        int zeros = 0;
        for (byte next : bytes) {
            zeros += next == 0 ? 1 : 0;
        }
        // ICU takes pure ASCII for Latin-1, which would spoil UTF-8 further on, and it is slow to load.
        if (zeros <= bytes.length / 10 && Utf8.isWellFormed(bytes, 0, end)) {
            return UTF_8;
        }
        return Arrays.stream(new CharsetDetector().setText(bytes).detectAll())
                .map(CharsetMatch::getName)
                .filter(name -> !name.startsWith("IBM") && Charset.isSupported(name))
                .map(name -> name.equals("ISO-8859-1") ? WESTERN : Charset.forName(name))
                .findFirst()
                .orElse(WESTERN);
    }
}
