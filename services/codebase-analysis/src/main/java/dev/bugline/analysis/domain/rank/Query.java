package dev.bugline.analysis.domain.rank;

import com.google.common.base.Ascii;
import dev.bugline.analysis.domain.index.Field;
import dev.bugline.analysis.domain.index.Words;
import dev.bugline.events.Report;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The terms of a report. A use counts most in the title, then in sentences, and less the later it comes. */
final class Query {
    private static final int LONGEST_TITLE = 500;
    private static final int HEAD = 10_000;
    private static final int TAIL = 3_000;
    private static final float IN_TITLE = 3;
    private static final float OUTSIDE_SENTENCES = 0.4f;
    private static final float FADING_WORDS = 200;

    /** Words of reports that are rare in code, and so would pass for telling ones. */
    private static final Words FILLER_WORDS = new Words("""
            a about above actual actually after also am an and any are as at be because been before being behavior
            behaviour believe below bug but by can cannot could currently d describe description did do does doesn don e
            even example expected feature fine following for from g get had happen has have hello here hi how however i
            idea if in instead into is isn issue it its just know like ll looks m maybe me might more my need no not now
            of on only or other our please possible probably problem re really reproduce s same see seems should since so
            solution some something steps still such sure t than thank that the their them then there these they thing
            think this those to tried try use used using ve very want was way we were what when where whether which while
            why will with work would you your""");

    private static final Set<Integer> FILLER = IntStream.range(0, FILLER_WORDS.size())
            .mapToObj(word -> FILLER_WORDS.term(Field.WORD, word, word))
            .collect(Collectors.toUnmodifiableSet());

    /** A term with the words of its first use. */
    static final class Term {
        final Field field;
        final int hash;
        final int first;
        final int last;
        final boolean inTitle;
        private float uses;

        private Term(Field field, int hash, int first, int last, boolean inTitle) {
            this.field = field;
            this.hash = hash;
            this.first = first;
            this.last = last;
            this.inTitle = inTitle;
        }

        /** Below 1, however often it is used. */
        float emphasis() {
            return uses / (uses + 2);
        }
    }

    private final String text;
    private final int titleEnd;
    private final Words words;
    private final Map<Integer, Term> terms = new LinkedHashMap<>();

    Query(Report report) {
        String title = Ascii.truncate(report.getTitle(), LONGEST_TITLE, "");
        String body = report.getBody();
        titleEnd = title.length();
        boolean whole = body.length() <= HEAD + TAIL;
        text = title + "\n" + (whole ? body : body.substring(0, HEAD) + "\n" + body.substring(body.length() - TAIL));
        words = new Words(text);
        int telling = -3;
        int lineEnd = titleEnd;
        boolean sentence = true;
        for (int word = 0; word < words.size(); word++) {
            if (words.start(word) > lineEnd) {
                int next = text.indexOf('\n', words.start(word));
                lineEnd = next < 0 ? text.length() : next;
                sentence = isSentence(word, lineEnd);
            }
            float use = inTitle(words.start(word))
                    ? IN_TITLE
                    : (sentence ? 1 : OUTSIDE_SENTENCES) / (1 + word / FADING_WORDS);
            if (!FILLER.contains(words.term(Field.WORD, word, word))) {
                telling = word;
                add(Field.WORD, word, word, use);
            }
            if (words.identifierEnd(word) > word) {
                add(Field.NAME, word, words.identifierEnd(word), use);
            }
            if (word >= 1 && telling >= word - 1) {
                add(Field.PAIR, word - 1, word, use);
            }
            if (word >= 2 && telling >= word - 2) {
                add(Field.PHRASE, word - 2, word, use);
            }
        }
    }

    /** In a sentence, unlike in code or a log, many words stand between spaces. */
    private boolean isSentence(int first, int lineEnd) {
        int plain = 0;
        int word = first;
        for (; word < words.size() && words.start(word) < lineEnd; word++) {
            plain += text.startsWith(" ", words.start(word) - 1) && text.startsWith(" ", words.end(word)) ? 1 : 0;
        }
        return plain >= 3 && plain * 3 >= word - first;
    }

    private void add(Field field, int first, int last, float use) {
        boolean inTitle = inTitle(words.start(last));
        terms.computeIfAbsent(words.term(field, first, last), hash -> new Term(field, hash, first, last, inTitle))
                .uses += use;
    }

    /** In the order of their first use. */
    Collection<Term> terms() {
        return terms.values();
    }

    /** The title and the body, without the middle of a long one. */
    String text() {
        return text;
    }

    boolean inTitle(int offset) {
        return offset < titleEnd;
    }

    Words words() {
        return words;
    }
}
