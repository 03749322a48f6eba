package dev.bugline.platform.domain.scrub;

import dev.bugline.platform.domain.scrub.Name.Strength;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A value beside a secret's name, which may yet be prose, code or a placeholder. */
record Candidate(Scan scan, Name name, Notation notation, Value value) {
    private static final int SHORTEST_UNSURE = 6;
    private static final int LONG_WORD = 12;
    private static final Set<Notation> JOINS_A_SETTING = Set.of(Notation.TIGHT, Notation.ASSIGNED, Notation.LABELLED);
    private static final Pattern END_OF_FIELD = Pattern.compile(
            "[.*]{0,2}[ \\t]{0,80}+(?:[\\r\\n#|,;})\\]\"'`<]|\\\\++[nr\"]|$)|[ \\t]++[\\p{L}_]{1,20}+[:=]");
    private static final Pattern NOT_ONE_TOKEN =
            Pattern.compile("[,()\\[\\]{}<>]|^[a-z]++(?::|=\\w)|^#|^/\\^|^[\\d.]++(?<=\\.\\d{1,3})$");
    private static final Pattern PHRASE = Pattern.compile("\\p{L}{1,40}+(?: [\\p{L}\\d]{1,40}+){1,7}+(?=[\\r\\n]|\\z)");
    private static final Pattern STARTS_LINE = Pattern.compile("(?<=(?:^|\\n)[ \\t]{0,40}(?:- |export )?)");

    /** The secret's place, which is empty if there is none. */
    Value secret() {
        String text = value.sample(scan);
        if (isPassphrase(text)) {
            return new Value(value.start(), scan.lineEnd(value.start()), false);
        }
        return isSecret(text) ? value.whole(scan) : new Value(value.start(), value.start(), false);
    }

    private boolean isSecret(String text) {
        if (Values.isPlaceholder(text)
                || Values.isOrdinary(text)
                || Values.isLocation(text)
                || SourceCode.holds(this, text)) {
            return false;
        }
        // A sentence or a pair of strings puts many other things beside such a name.
        boolean casual = (notation == Notation.PAIR || notation == Notation.SPACED) && !isOption();
        return switch (name.strength()) {
            case PASSWORD -> casual ? isCasualPassword(text) : !isProse(text);
            case CREDENTIAL -> casual ? isCasualKey(text) : isUnlikeWords(text) || isDeclaredWord(text);
            case AMBIGUOUS ->
                casual
                        ? isCasualKey(text)
                        : (isUnlikeWords(text) || isLongToken(text))
                                && !NOT_ONE_TOKEN.matcher(text).find();
            case FAINT -> !casual && Values.isRandom(text) && (name.isVariable() || !Values.isHashOrUuid(text));
        };
    }

    private boolean isCasualPassword(String text) {
        // As in SQL's PASSWORD 'word', or: the password is "word".
        boolean declared = value.quoted()
                && notation == Notation.SPACED
                && (name.isVariable() || scan.at(name.end() + " is".length()) == ' ');
        return !name.isRepeatedBy(text)
                && ((isUnlikeWords(text) && text.chars().anyMatch(Character::isDigit)) || (declared && !isProse(text)));
    }

    private boolean isCasualKey(String text) {
        return Values.isRandom(text) && (name.strength() == Strength.CREDENTIAL || !Values.isHashOrUuid(text));
    }

    private boolean isOption() {
        return name.text().startsWith("-") || scan.text().startsWith("ENV ", name.start() - "ENV ".length());
    }

    private static boolean isUnlikeWords(String text) {
        return text.length() >= (Values.isNumber(text) ? SHORTEST_UNSURE + 2 : SHORTEST_UNSURE)
                && !text.contains(" ")
                && !Values.isWords(text);
    }

    /** A key that is made of words counts only where the notation leaves no doubt. */
    private boolean isDeclaredWord(String text) {
        return text.length() > 3
                && !text.contains(" ")
                && !name.isRepeatedBy(text)
                && (value.quoted()
                        || notation == Notation.TIGHT
                        || !Values.isPlainWord(text)
                        || text.length() >= LONG_WORD);
    }

    private boolean isLongToken(String text) {
        return name.keyword() == Keyword.TOKEN
                && text.length() >= LONG_WORD
                && !text.equals(text.toUpperCase(Locale.ROOT))
                && isDeclaredWord(text)
                && !isProse(text);
    }

    private boolean isProse(String text) {
        if (value.quoted()) {
            String[] words = text.split(" ", 3);
            boolean caption = Values.isPlainWord(words[0])
                    && Character.isUpperCase(text.charAt(0))
                    && Stream.of(words).limit(2).anyMatch(name::isRepeatedBy);
            return text.chars().noneMatch(Character::isDigit)
                    && (caption
                            || text.stripTrailing().endsWith(":")
                            || (words.length > 1 && Values.isOrdinary(words[1])));
        }
        boolean labelled = notation == Notation.LABELLED || notation == Notation.CELL || notation == Notation.ASSIGNED;
        boolean small = text.length() < 3 && notation != Notation.TIGHT;
        return small || (labelled && Values.isWords(text) && !scan.matches(END_OF_FIELD, value.end()));
    }

    /** Several words that fill a line of YAML or properties, and do not read as a sentence. */
    private boolean isPassphrase(String first) {
        boolean setting = name.strength() == Strength.PASSWORD
                && JOINS_A_SETTING.contains(notation)
                && !value.quoted()
                && (name.isVariable() || Character.isLowerCase(name.text().charAt(0)));
        if (!setting
                || first.equals(Scrubber.REDACTED)
                || !Values.isPlainWord(first)
                || !scan.matches(STARTS_LINE, name.start())) {
            return false;
        }
        Matcher phrase = scan.match(PHRASE, value.start());
        return phrase != null && Stream.of(phrase.group().split(" ")).noneMatch(Values::isOrdinary);
    }
}
