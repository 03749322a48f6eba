package dev.bugline.formatting.domain;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import dev.bugline.events.CheckedCitation;
import dev.bugline.events.Excerpt;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;

/** Shows the code around a citation, with its lines numbered and the cited ones marked. */
final class Excerpts {
    private Excerpts() {}

    static String of(CheckedCitation citation, Excerpt excerpt) {
        List<String> lines = excerpt.getText().stripTrailing().lines().toList();
        int from = requireNonNullElse(citation.getLine(), 0);
        int to = requireNonNullElse(citation.getEndLine(), from);
        int width = String.valueOf(excerpt.getFirstLine() + lines.size() - 1).length();
        StringJoiner numbered = new StringJoiner("\n");
        for (int offset = 0; offset < lines.size(); offset++) {
            int number = excerpt.getFirstLine() + offset;
            String margin = (number >= from && number <= to ? "> " : "  ")
                    + Strings.padStart(String.valueOf(number), width, ' ');
            numbered.add((margin + "  " + lines.get(offset)).stripTrailing());
        }
        return Markdown.fence(excerpt.getLanguage(), numbered.toString());
    }

    /** Whether the first citation's excerpt already shows the second's line. */
    static boolean holds(CheckedCitation shown, CheckedCitation other) {
        Excerpt excerpt = shown.getExcerpt();
        int line = requireNonNullElse(other.getLine(), 0);
        return excerpt != null
                && Objects.equals(shown.getPath(), other.getPath())
                && line >= excerpt.getFirstLine()
                && line < excerpt.getFirstLine() + excerpt.getText().lines().count();
    }
}
