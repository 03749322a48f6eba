package dev.bugline.duplicates.domain.similarity;

import com.google.common.base.Strings;
import dev.bugline.events.IndexEntry;
import dev.bugline.events.Report;
import java.time.Instant;

/**
 * What is compared of a report or an issue. Only the start of a long title or body counts.
 *
 * @param name the source id or Jira key by which others may refer to it; empty for none
 */
public record Text(String name, String title, String body, Instant at) {
    private static final int TITLE_CHARACTERS = 500;
    private static final int BODY_CHARACTERS = 6_000;

    public Text {
        title = start(title, TITLE_CHARACTERS);
        body = start(body, BODY_CHARACTERS);
    }

    public static Text of(Report report, Instant at) {
        return new Text(Strings.nullToEmpty(report.getSourceId()), report.getTitle(), report.getBody(), at);
    }

    public static Text of(IndexEntry entry) {
        return new Text(entry.getName(), entry.getTitle(), entry.getBody(), entry.getAt());
    }

    private static String start(String text, int characters) {
        if (text.length() <= characters) {
            return text;
        }
        return text.substring(0, Character.isHighSurrogate(text.charAt(characters - 1)) ? characters - 1 : characters);
    }
}
