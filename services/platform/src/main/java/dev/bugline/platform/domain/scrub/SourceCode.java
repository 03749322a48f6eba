package dev.bugline.platform.domain.scrub;

import java.util.regex.Pattern;

/** Tells an expression that only passes a secret on from the secret itself. */
final class SourceCode {
    private static final Pattern CALL = Pattern.compile(
            "[(*&!@]{0,2}[A-Za-z_$](?:[\\w$]|\\??\\.|::|->){0,100}+!?"
                    + "(?:\\((?:[{\"']|[\\w.]{1,80}+[,(])|[(\\[<](?:[\\r\\n]|[^\\n)\\]>]{0,200}+[)\\]>](?![A-Za-z0-9!@#$%^]))|\\{[}\\s])|\\([\\w *]{0,40}[):,]|[\\[{](?![^\\s\"']{6})|[\\[{]\\\\*+[\"'\\[{]");
    private static final Pattern MEMBER = Pattern.compile(
            "[*&!]?(?:self|this|cls|exports|process|os|env|settings|config|conf|cfg"
                    + "|options|opts|args|params|props|req|request|secrets|var|vars|user|form|data|e|event)(?:\\??\\.|->)[A-Za-z_#][\\w.!?]*+");
    private static final Pattern MEMBER_NAMED_AS_SECRET = Pattern.compile(
            "(?i)!?[a-z_$][\\w$.]*\\.[a-z_]\\w*(?:password|secret|token|key)|[a-z_]++\\._?(?:password|token)");
    // An object's default description, or an address in memory.
    private static final Pattern OBJECT = Pattern.compile(
            "[a-z]++\\.[\\w.$]++@\\p{XDigit}{5,8}|\\p{Lu}[A-Za-z]++\\{\\p{XDigit}{5,8}|0x\\p{XDigit}{1,12}");
    private static final Pattern DECLARATION =
            Pattern.compile("(?<=\\b(?:const|let|var|val|String|string) )|self\\.|this\\.|\\$");
    private static final Pattern IDENTIFIER = Pattern.compile("[*&@:]?[A-Za-z_$][A-Za-z_$.?]*+\\d?");
    private static final Pattern NAMES_A_SECRET =
            Pattern.compile("(?i)pass|pwd?|secret|token|key|cred|auth|clave|contrase");
    private static final Pattern COMPOUND = Pattern.compile("[_.$]|[a-z][A-Z]");
    private static final Pattern END_OF_OBJECT = Pattern.compile("\\s{0,40}+}");

    private SourceCode() {}

    static boolean holds(Candidate candidate, String text) {
        Scan scan = candidate.scan();
        Notation notation = candidate.notation();
        if (candidate.value().quoted()) {
            return isBetweenStrings(text) || namesItself(candidate, text);
        }
        return scan.matches(CALL, candidate.value().start())
                || MEMBER.matcher(text).matches()
                || OBJECT.matcher(text).matches()
                || (notation == Notation.SPACED && text.startsWith("-"))
                || (notation == Notation.ASSIGNED
                        && scan.matches(DECLARATION, candidate.name().start()))
                || (notation != Notation.TIGHT
                        && MEMBER_NAMED_AS_SECRET.matcher(text).matches())
                || (IDENTIFIER.matcher(text).matches() && isVariable(candidate, text));
    }

    /** The quote closed the string that holds the name, as in {@code "password=" + password + "!"}. */
    private static boolean isBetweenStrings(String text) {
        return " ,)".indexOf(text.charAt(0)) >= 0 || (text.startsWith("+") && text.endsWith("+"));
    }

    /** A constant such as {@code FIELD_PASSWORD = "password"}. */
    private static boolean namesItself(Candidate candidate, String text) {
        Name name = candidate.name();
        return candidate.notation() == Notation.ASSIGNED && name.isVariable() && name.isRepeatedBy(text);
    }

    private static boolean isVariable(Candidate candidate, String text) {
        Name name = candidate.name();
        char next = candidate.scan().at(candidate.value().end());
        boolean words = Values.isWords(text);
        boolean compound = words && COMPOUND.matcher(text).find();
        boolean named = name.isRepeatedBy(text)
                || (NAMES_A_SECRET.matcher(text).find()
                        && (compound || (words && text.length() <= "password".length())));
        boolean inList = next == ',' || next == ')';
        return switch (candidate.notation()) {
            case TIGHT -> (!name.isVariable() || next == ',') && (name.text().endsWith(text) || (named && inList));
            case ASSIGNED ->
                name.isRepeatedBy(text) || inList || next == ';' || (compound && (named || text.contains(".")));
            case LABELLED ->
                (words && next == ';')
                        || (named
                                && (inList
                                        || candidate
                                                .scan()
                                                .matches(
                                                        END_OF_OBJECT,
                                                        candidate.value().end())));
            case FIELDS, ELEMENT, BELOW, CELL, SETTER, PAIR, SPACED -> false;
        };
    }
}
