package dev.bugline.platform.domain.scrub;

import static dev.bugline.platform.domain.scrub.Scrubber.REDACTED;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Removes the value that stands beside a secret's name. */
final class NamedSecrets {
    private static final List<Notation> NOTATIONS = List.of(Notation.values());
    private static final Pattern JSON_NAME_END = Pattern.compile("(\\\\*+\") ?:");
    private static final Pattern SETTER =
            Pattern.compile("(?i)(?:.*\\.)?(?:set|with)\\w++|.*\\.(?:password|secret|token|apikey)");
    private static final Pattern IN_TAG = Pattern.compile("(?<=<|<\\w{1,20}:|<name>|<key>|(?:name|key)=\")");
    private static final Pattern FIRST_ARGUMENT = Pattern.compile("(?<=[(\\[]\\s{0,40}\\\\?[\"'])|-");
    private static final Pattern IN_HEADING = Pattern.compile(
            "(?<=(?:\\A|\\n)(?:#{2,6} |h[1-6]\\. |\\*\\*|\\*(?! ))[^\\n*]{0,24})|(?<=(?:\\A|\\n)# )(?=\\p{Lu})");
    private static final Pattern IN_LABEL =
            Pattern.compile("(?<=\\A|\\n)(?=\\p{Lu})|(?<=(?:\\A|\\n)\\p{Lu}\\p{L}{1,12} )");
    private static final Pattern WORD_WITH_DIGIT = Pattern.compile("[^\\s\\d]{0,40}+\\d(?![.)]\\s)");
    private static final Pattern VALUE_BEFORE_NAME =
            Pattern.compile("\\bvalue=(?=\"[^\"<>\\n]{1,200}+\" (?:name|key)=\"\\z)");
    private static final int LONGEST_VALUE_BEFORE_NAME = 220;

    private NamedSecrets() {}

    static void find(Scan scan, Keyword keyword, int wordStart, int wordEnd) {
        char next = scan.at(wordEnd);
        boolean wordGoesOn = Character.isLowerCase(next)
                || (Character.isUpperCase(next) && Character.isUpperCase(scan.at(wordEnd - 1)));
        Name name = wordGoesOn || scan.isInsideLongRemoval(wordStart)
                ? null
                : Name.around(scan, keyword, wordStart, wordEnd);
        if (name == null) {
            return;
        }
        if (scan.text().startsWith("=\"", name.start() - 2)) {
            valueBeforeName(scan, name);
        }
        for (Notation notation : NOTATIONS) {
            Integer start = notation.valueStart(scan, name);
            if (start != null && suits(scan, name, notation, start)) {
                value(scan, name, notation, start);
                return;
            }
        }
    }

    private static boolean suits(Scan scan, Name name, Notation notation, int start) {
        return switch (notation) {
            case ELEMENT -> scan.matches(IN_TAG, name.start());
            case BELOW ->
                scan.matches(IN_HEADING, name.start())
                        || (scan.matches(IN_LABEL, name.start()) && scan.matches(WORD_WITH_DIGIT, start));
            case SETTER -> SETTER.matcher(name.text()).matches();
            case PAIR -> scan.matches(FIRST_ARGUMENT, name.start());
            case CELL -> TableColumns.isInRow(scan, name);
            case SPACED -> !scan.isRemoved(name.end() - 1);
            case FIELDS, TIGHT, ASSIGNED, LABELLED -> true;
        };
    }

    private static void value(Scan scan, Name name, Notation notation, int start) {
        boolean handled = (name.keyword() == Keyword.COOKIE && Headers.cookies(scan, name, notation, start))
                || (name.keyword() == Keyword.AUTHORIZATION && Headers.authorization(scan, notation, start))
                || (notation == Notation.LABELLED && BlockScalars.find(scan, name, start))
                || (notation == Notation.CELL && TableColumns.find(scan, name));
        if (!handled) {
            judge(scan, name, notation, start);
        }
    }

    static void judge(Scan scan, Name name, Notation notation, int start) {
        Value secret = new Candidate(scan, name, notation, Value.at(scan, start, name, notation)).secret();
        if (secret.start() >= secret.end()) {
            return;
        }
        Matcher json = secret.start() == start ? scan.match(JSON_NAME_END, name.end()) : null;
        if (json != null && Values.isNumber(secret.sample(scan))) {
            scan.replace(start, secret.end(), json.group(1) + REDACTED + json.group(1));
        } else {
            scan.redact(secret.start(), secret.end());
        }
    }

    private static void valueBeforeName(Scan scan, Name name) {
        Matcher attribute = scan.matcher(VALUE_BEFORE_NAME, name.start() - LONGEST_VALUE_BEFORE_NAME, name.start());
        if (attribute.useTransparentBounds(false).find()) {
            judge(scan, name, Notation.FIELDS, attribute.end());
        }
    }
}
