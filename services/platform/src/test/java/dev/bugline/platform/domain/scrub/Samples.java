package dev.bugline.platform.domain.scrub;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.stream.Stream;

/** Sample texts, one a line. In them § is the place of a secret and ¶ is a line break. */
final class Samples {
    private Samples() {}

    static Stream<String> lines(String file) {
        try {
            return Resources.readLines(Resources.getResource("scrub/" + file), UTF_8).stream()
                    .map(line -> line.replace('¶', '\n'));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
