package dev.bugline.formatting.domain;

import dev.bugline.events.Report;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The language of a ticket's own words, which follows that of its report. */
enum Language {
    ENGLISH,
    SPANISH;

    private static final int SAMPLE_CHARACTERS = 800;

    private static final Set<String> ENGLISH_WORDS = Set.of(
            "the", "is", "are", "to", "of", "and", "in", "on", "when", "with", "not", "for", "it", "that", "does",
            "should");

    /** Portuguese, French and Italian have some of these too, so they count only beside one of the next. */
    private static final Set<String> SHARED_WORDS =
            Set.of("de", "la", "que", "en", "se", "un", "una", "por", "con", "para", "al", "del", "es", "está");

    private static final Set<String> SPANISH_WORDS =
            Set.of("el", "los", "las", "cuando", "pero", "puede", "hay", "muy");

    static Language of(Report report) {
        String body = report.getBody();
        String sample = (report.getTitle() + " " + body.substring(0, Math.min(body.length(), SAMPLE_CHARACTERS)) + " ")
                .toLowerCase(Locale.ROOT);
        int english = 0;
        int shared = 0;
        int spanish = 0;
        int start = 0;
        for (int end = 0; end < sample.length(); end++) {
            if (sample.charAt(end) <= ' ') {
                String word = sample.substring(start, end);
                english += ENGLISH_WORDS.contains(word) ? 1 : 0;
                shared += SHARED_WORDS.contains(word) ? 1 : 0;
                spanish += SPANISH_WORDS.contains(word) || word.endsWith("ción") || word.contains("ñ") ? 1 : 0;
                start = end + 1;
            }
        }
        return spanish > 0 && spanish + shared > Math.max(english, 1) ? SPANISH : ENGLISH;
    }

    /** The phrase with CommonMark in its gaps. */
    String say(Phrase phrase, Object... gaps) {
        String words = phrase.in(this);
        return gaps.length == 0 ? words : String.format(Locale.ROOT, words, gaps);
    }

    String label(Phrase label, String text) {
        return Markdown.labelled(say(label), text);
    }

    String label(Phrase label, List<String> pieces) {
        return label(label, Markdown.join(", ", pieces));
    }
}
