package dev.bugline.platform.domain.scrub;

import com.google.common.base.CharMatcher;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What a value looks like, taken by itself. */
final class Values {
    private static final Pattern PLACEHOLDER = Pattern.compile(String.join(
            "|",
            "REDACTED",
            "[^\\p{L}\\p{N}]*+",
            "[xX*.•#_-]{3,}+",
            "(?:[$#%]\\{|\\$\\(|\\{\\{|\\{%|<%|<\\?|\\$env:|!(?:Ref|Sub|vault)\\b).*",
            "\\$(?:[A-Z_][A-Z0-9_]*+|[a-z_][A-Za-z_]*+|\\d)(?:->.*|\\[.*)?",
            "%[A-Za-z_]++%|%(?:\\(\\w++\\))?[sdvqr@](?:\\W?%s)?|@[a-z_.]++@",
            "\\{[A-Za-z_.]*+\\d?(?:![rs]|\\[.*)?}?|<[\\p{L}_ .-]++>?|\\[[\\p{L}_ -]++]?|&lt;.*",
            "(?i:(?:your|tu[-_ ])[\\p{L}_ -]++|[\\p{L}_-]+[-_]here)"));
    private static final Pattern LOCATION = Pattern.compile("(?:~|\\.{1,2}|/[a-z])/.*|/[A-Z]?[a-z_.-]{2,}+\\d?(?:/.*)?"
            + "|[A-Za-z]:[/\\\\].*|[a-z]{2,10}://.*|(?:file|classpath|env|arn):.*|-----.*");
    private static final Pattern PLAIN_WORD = Pattern.compile("\\p{Lu}?+[\\p{Ll}']++[!?]?|\\p{Lu}++");
    private static final Pattern WORDS =
            Pattern.compile("[_:@]{0,2}(?:\\p{Lu}{0,5}+\\p{Ll}{2,20}+|\\p{Lu}{1,20}+|\\p{Ll}|[_./:-]){1,24}+");
    private static final Pattern HASH_OR_UUID =
            Pattern.compile("\\p{XDigit}{40}|\\p{XDigit}{64}|\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
    private static final Pattern RANDOM = Pattern.compile("(?=.*?[A-Za-z0-9+/]{12})[\\w+/=.%~:-]{16,}+");
    private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');

    // What people and programs write after "password:" that is no password.
    private static final Set<String> ORDINARY = Set.of("""
            null nil none undefined true false yes no on off ok n/a na nan empty blank unset set missing required optional \
            expired invalid valid incorrect wrong broken unknown hidden masked redacted removed omitted filtered changed \
            unchanged reset updated rotated revoked accepted rejected denied failed failure error enabled disabled provided \
            present absent ignored unauthorized forbidden mismatch encrypted hashed stored sent saved same default \
            string str text char varchar int integer number bool boolean bytes any object function func fn def lambda \
            new await async yield typeof return var let const self this value val input data option options field parameter \
            argument flag prompt header variable property include omit same-origin \
            a an the is are was were be been not and or but if when then to of in for from with without as at by it its \
            i we you my your that which what should must can cannot can't could does doesn't do did will won't would has \
            have had needs after before never always again during while too only still also see use using please enter bad instead \
            el la los las un una es está de del en con sin por para que y o se mi debe sí requerida requerido obligatoria \
            obligatorio incorrecta incorrecto inválida inválido caducada caducado expirada expirado vacía vacío ninguna \
            oculta opcional""".split(" "));

    private Values() {}

    /** A variable, a template's slot or a mask, in place of the secret. */
    static boolean isPlaceholder(String value) {
        return PLACEHOLDER.matcher(value).matches();
    }

    static boolean isLocation(String value) {
        return LOCATION.matcher(value).matches();
    }

    static boolean isOrdinary(String word) {
        return ORDINARY.contains(word.toLowerCase(Locale.ROOT));
    }

    static boolean isPlainWord(String value) {
        return PLAIN_WORD.matcher(value).matches();
    }

    /** One word or several joined as in an identifier, with no digit. */
    static boolean isWords(String value) {
        return WORDS.matcher(value).matches();
    }

    static boolean isNumber(String value) {
        return DIGIT.matchesAllOf(value);
    }

    static boolean isHashOrUuid(String value) {
        return HASH_OR_UUID.matcher(value).matches();
    }

    static boolean isRandom(String value) {
        return RANDOM.matcher(value).matches()
                && (DIGIT.countIn(value) > 1 || (value.length() >= 24 && hasDigitAndBothCases(value)))
                && !isNumber(value);
    }

    static boolean hasDigitAndBothCases(String value) {
        return DIGIT.matchesAnyOf(value)
                && CharMatcher.inRange('a', 'z').matchesAnyOf(value)
                && CharMatcher.inRange('A', 'Z').matchesAnyOf(value);
    }
}
