package dev.bugline.analysis.domain.cite;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import dev.bugline.analysis.domain.Language;
import dev.bugline.analysis.domain.Role;
import dev.bugline.analysis.domain.index.CodeIndex;
import dev.bugline.events.Excerpt;
import dev.bugline.platform.domain.scrub.Scrubber;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Quotes a few lines of a file, when that is safe. */
final class Excerpts {
    private static final int CONTEXT = 3;
    private static final int MOST_LINES = 15;
    private static final int LONGEST_LINE = 200;
    private static final int LONGEST_KEY_LINES = 150;

    /** A longer line is minified code or data. */
    private static final int LONGEST_QUOTED = 2_000;

    private Excerpts() {}

    static @Nullable Excerpt around(
            CodeIndex.Entry file, List<String> lines, int line, int endLine, Scrubber scrubber) {
        int first = Math.max(1, line - CONTEXT);
        int last = Math.min(Math.min(lines.size(), endLine + CONTEXT), first + MOST_LINES - 1);
        while (first < line && lines.get(first - 1).isBlank()) {
            first++;
        }
        while (last > line && lines.get(last - 1).isBlank()) {
            last--;
        }
        List<String> window = lines.subList(first - 1, last);
        if (file.role() == Role.SECRET
                || window.stream().anyMatch(text -> text.length() > LONGEST_QUOTED)
                || touchesKey(lines, first, last)) {
            return null;
        }
        // Scrubbed as a whole and before lines are cut, as a secret may span lines and is known by its whole shape.
        List<String> clean = Splitter.on('\n').splitToList(scrubber.scrub(String.join("\n", window)));
        if (clean.size() != window.size()) {
            return null;
        }
        return Excerpt.newBuilder()
                .setFirstLine(first)
                .setText(clean.stream()
                        .map(text -> Ascii.truncate(text, LONGEST_LINE, "…"))
                        .collect(Collectors.joining("\n")))
                .setLanguage(Language.of(file.path()).fence())
                .build();
    }

    /** The scrubber knows a private key by its first line, which may lie above the window. */
    private static boolean touchesKey(List<String> lines, int first, int last) {
        for (int line = last; line >= Math.max(1, first - LONGEST_KEY_LINES); line--) {
            String text = lines.get(line - 1);
            if (text.contains("-----") && text.contains("PRIVATE KEY")) {
                return line >= first || !text.contains("-----END");
            }
        }
        return false;
    }
}
