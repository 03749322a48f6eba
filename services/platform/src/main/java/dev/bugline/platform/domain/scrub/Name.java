package dev.bugline.platform.domain.scrub;

import com.google.common.base.CharMatcher;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A name that holds a keyword, such as {@code DB_PASSWORD}, with how surely its value is a secret. */
record Name(int start, int end, String text, Keyword keyword, Strength strength) {
    enum Strength {
        /** Any value may be the secret, even a word. */
        PASSWORD,
        /** The value is a secret that a machine made. */
        CREDENTIAL,
        /** The name has other uses too, as a lexer's token has, so a word or a small number stays. */
        AMBIGUOUS,
        /** Only a long, random value is a secret. */
        FAINT
    }

    private static final int LONGEST_SIDE = 64;
    private static final int LONGEST_QUALIFIER = 16;
    private static final CharMatcher SEPARATORS = CharMatcher.anyOf("_.- ");
    private static final Pattern SPANISH_TAIL =
            Pattern.compile("(?i)(?: (?:del?|api)(?: [\\p{L}]{1,16}+){0,4}+)(?=\\*{0,2} ?[:=|])");
    private static final Pattern SAME_THING =
            Pattern.compile("(?:\\d|value|val|text|plain|raw|string|str|hash|b64|base64"
                    + "|base|data|confirm|confirmation|old|new|prod|production|dev|test|staging|live|db|bd|api|admin|root|user"
                    + "|usuario|acceso|privada|secreta){0,4}");
    private static final Pattern OTHER_THING =
            Pattern.compile(".*(?:id|ids|name|type|kind|file|path|dir|url|uri|endpoint"
                    + "|ref|arn|class|provider|method|algorithm|version|field|label|header|prefix|regex|pattern|format|sha\\d*"
                    + "|md5|checksum|digest|fingerprint|commit|at|time|expiry|expires|java|py|js|ts|go|rs|rb|cs)");

    static @Nullable Name around(Scan scan, Keyword keyword, int wordStart, int wordEnd) {
        int start = wordStart;
        while (wordStart - start < LONGEST_SIDE && isNamePart(scan.at(start - 1))) {
            start--;
        }
        int end = wordEnd;
        while (end - wordEnd < LONGEST_SIDE && isNamePart(scan.at(end))) {
            end++;
        }
        String text = scan.text().substring(start, end);
        Strength strength = keyword.strength(new Keyword.Use(
                letters(scan.text().substring(Math.max(0, wordStart - LONGEST_QUALIFIER), wordStart)),
                startsWord(scan, wordStart, wordEnd),
                start < wordStart,
                text.length() > wordEnd - wordStart && isUpperCase(text),
                isInQuery(scan, start)));
        if (strength == null) {
            return null;
        }
        String suffix = scan.text().substring(wordEnd, end);
        if (suffix.isEmpty()
                || SAME_THING.matcher(letters(suffix)).matches()
                || (keyword == Keyword.SESSION && letters(suffix).equals("id"))) {
            Matcher tail = scan.match(SPANISH_TAIL, end);
            return tail == null
                    ? new Name(start, end, text, keyword, strength)
                    : new Name(
                            start, tail.end(), text, keyword, keyword == Keyword.PASS ? Strength.PASSWORD : strength);
        }
        // An unknown word after the keyword, as in TOKEN_GITHUB, leaves some doubt.
        if (suffix.contains(".") || OTHER_THING.matcher(letters(suffix)).matches()) {
            return null;
        }
        return switch (strength) {
            case PASSWORD, CREDENTIAL -> new Name(start, end, text, keyword, Strength.AMBIGUOUS);
            case AMBIGUOUS -> keyword == Keyword.TOKEN ? new Name(start, end, text, keyword, Strength.FAINT) : null;
            case FAINT -> null;
        };
    }

    static boolean isInQuery(Scan scan, int start) {
        return scan.at(start - 1) == '?'
                || scan.at(start - 1) == '&'
                || scan.text().startsWith("&amp;", start - "&amp;".length());
    }

    private static boolean startsWord(Scan scan, int wordStart, int wordEnd) {
        return !Character.isLetter(scan.at(wordStart - 1))
                || scan.at(wordStart - 2) == '\\'
                || (Character.isUpperCase(scan.at(wordStart)) && Character.isLowerCase(scan.at(wordEnd - 1)));
    }

    boolean isVariable() {
        return isUpperCase(text);
    }

    /** Whether the value only repeats the name or its end, as in {@code this.password = password}. */
    boolean isRepeatedBy(String value) {
        return value.length() > 2 && letters(text).endsWith(letters(value));
    }

    private static boolean isUpperCase(String text) {
        return text.equals(text.toUpperCase(Locale.ROOT));
    }

    private static String letters(String text) {
        return SEPARATORS.removeFrom(text).toLowerCase(Locale.ROOT);
    }

    private static boolean isNamePart(char character) {
        return Character.isLetterOrDigit(character) || character == '_' || character == '-' || character == '.';
    }
}
