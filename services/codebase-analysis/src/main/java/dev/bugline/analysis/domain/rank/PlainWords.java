package dev.bugline.analysis.domain.rank;

import dev.bugline.analysis.domain.WordSets;
import java.util.Locale;
import java.util.Set;

/** Words that any report and any program may have, so that one alone is no reason to open a file. */
final class PlainWords {
    private static final Set<String> WORDS = WordSets.of("""
            all app args bad call check class code com const data def else error errors every fail failed fails false file
            files first function get help high http https import index int last lib line list low main more name new next
            none null number old one open out print return returns run self set some src str string test tests text
            time true two type util utils value values wrong""");

    private PlainWords() {}

    static boolean has(String word) {
        return WORDS.contains(word.toLowerCase(Locale.ROOT));
    }
}
