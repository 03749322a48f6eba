package dev.bugline.e2e.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds markers in Jira and in drafts as a person would, without the product's own parser. */
final class Markers {
    private static final Pattern MARKER = Pattern.compile("Bugline marker: ([pc])\\\\?-([0-9a-f]{32})");

    private Markers() {}

    /** The last problem marker; a report may quote another above it. */
    static Optional<String> problem(String text) {
        return all(text).filter(marker -> marker.startsWith("p")).reduce((earlier, later) -> later);
    }

    static Stream<String> comments(String text) {
        return all(text).filter(marker -> marker.startsWith("c"));
    }

    static Stream<String> all(String text) {
        return MARKER.matcher(text).results().map(found -> found.group(1) + "-" + found.group(2));
    }

    static String read(Path draft) {
        try {
            return Files.readString(draft);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
