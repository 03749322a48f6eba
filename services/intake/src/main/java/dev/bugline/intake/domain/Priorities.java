package dev.bugline.intake.domain;

import dev.bugline.events.Priority;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The scales on which people rate a report. */
public final class Priorities {
    private static final Map<String, Priority> WORDS = words(Map.of(
            Priority.HIGHEST,
            "highest, critical, crit, blocker, blocking, showstopper, urgent, emergency, immediate, fatal, disaster,"
                    + "page, very high, critica, critico, bloqueante, bloqueador, bloqueadora, urgente, maxima,"
                    + "muy alta, muy alto, mas alta",
            Priority.HIGH,
            "high, major, severe, serious, important, error, alta, alto, grave, mayor, importante",
            Priority.MEDIUM,
            "medium, med, moderate, normal, average, warning, warn, media, medio, moderada, moderado",
            Priority.LOW,
            "low, lowest, minor, trivial, cosmetic, info, informational, very low, baja, bajo, menor, leve, minima,"
                    + "muy baja, mas baja"));

    /** Words that rate a report even where nothing says that they are a rating. */
    private static final Set<String> UNMISTAKABLE =
            Texts.setOf("critical, blocker, urgent, showstopper, critico, critica, bloqueante, urgente");

    private static final Set<String> LOG_LEVELS = Texts.setOf("error, warning, warn, info, fatal, page, blocking");
    private static final Set<String> UNRATED = Texts.setOf(
            "none, n a, na, null, unknown, undefined, unspecified, unset, not set, tbd, untriaged, ninguna, ninguno");
    private static final Pattern CODE = Pattern.compile("(?<![a-z0-9])(p|s|sev|severity) ?([0-5])(?![a-z0-9])");
    private static final Pattern SCALE =
            Pattern.compile("\\b(?:priority|prio|pri|severity|sev|prioridad|severidad)\\b");
    private static final Pattern TICKED = Pattern.compile("(?:\\[[xX✓✔]\\\\?]|[☑☒])([^\\[☐☑☒\\n]{1,80})");
    private static final Pattern TAG = Pattern.compile("[\\[(]([^\\[\\]()]{2,24})[])]|^([^:]{2,24}?)(?::| [-–—] )");
    private static final int MAX_LENGTH = 200;
    private static final int LEADING_WORDS = 3;

    private Priorities() {}

    /** The rating that the value of a severity or priority field starts with, or the one that is ticked in it. */
    public static Optional<Priority> of(String value) {
        if (value.isEmpty()) {
            return Optional.empty();
        }
        Matcher ticked = TICKED.matcher(value);
        if (ticked.find()) {
            return leading(ticked.group(1));
        }
        return value.contains("[ ]") || value.contains("☐") ? Optional.empty() : leading(Texts.firstLine(value));
    }

    /** Whether a value says in so many words that there is no rating. */
    public static boolean isUnrated(String value) {
        String key = Texts.key(value);
        return key.isEmpty() || UNRATED.contains(key);
    }

    /** A label such as "priority: high", "P1" or "critical". "s3" and "low-hanging-fruit" are none. */
    public static Optional<Priority> ofLabel(String label) {
        String key = Texts.key(label);
        Matcher code = CODE.matcher(key);
        if (UNMISTAKABLE.contains(key) || (code.matches() && !key.equals("s3"))) {
            return leading(key);
        }
        String rest = SCALE.matcher(key).replaceFirst("").strip();
        if (key.startsWith("p ") || key.startsWith("s ")) {
            rest = key.substring(2);
        }
        boolean rated = !rest.equals(key)
                && (WORDS.containsKey(rest) || CODE.matcher(rest).lookingAt());
        return rated
                        || (code.lookingAt()
                                && WORDS.containsKey(key.substring(code.end()).strip()))
                ? leading(rest)
                : Optional.empty();
    }

    /** A tag in a title, as in "[P1] …", "… (High)" or "URGENT: …". */
    public static Optional<Priority> ofTitle(String title) {
        for (Matcher tag = TAG.matcher(title); tag.find(); ) {
            String key = Texts.key(tag.group());
            boolean platformName = tag.group(1) == null || key.equals("media") || key.equals("normal");
            Optional<Priority> rating = platformName || LOG_LEVELS.contains(key)
                    ? ofLabel(key)
                    : Optional.ofNullable(WORDS.get(key)).or(() -> ofLabel(key));
            // "S2" in a title is as often a device or a service.
            if (rating.isPresent()
                    && !(key.length() == 2
                            && key.startsWith("s")
                            && !tag.group().startsWith("["))) {
                return rating;
            }
        }
        return Optional.empty();
    }

    private static Optional<Priority> leading(String value) {
        String key = Texts.key(Texts.shorten(value, MAX_LENGTH));
        List<String> words = Texts.words(key);
        boolean unfilledTemplate = words.stream()
                        .limit(5)
                        .map(WORDS::get)
                        .filter(Objects::nonNull)
                        .distinct()
                        .count()
                > 2;
        if (unfilledTemplate || words.isEmpty() || List.of("not", "no", "non").contains(words.get(0))) {
            return Optional.empty();
        }
        Matcher code = CODE.matcher(key);
        boolean coded = code.lookingAt();
        for (int at = 0; at < Math.min(words.size(), LEADING_WORDS); at++) {
            Priority pair = at + 1 < words.size() ? WORDS.get(words.get(at) + " " + words.get(at + 1)) : null;
            Priority rating = pair == null ? WORDS.get(words.get(at)) : pair;
            // Beside a code a word settles the scale, as in "P1 - Critical", unless it begins an explanation.
            if (rating != null && (!coded || words.size() <= LEADING_WORDS)) {
                return Optional.of(rating);
            }
        }
        return coded ? Optional.of(ofCode(code)) : Optional.empty();
    }

    /** P counts from 0, and S and SEV from 1. */
    private static Priority ofCode(Matcher code) {
        return switch (Integer.parseInt(code.group(2)) - (code.group(1).equals("p") ? 0 : 1)) {
            case -1, 0 -> Priority.HIGHEST;
            case 1 -> Priority.HIGH;
            case 2 -> Priority.MEDIUM;
            default -> Priority.LOW;
        };
    }

    private static Map<String, Priority> words(Map<Priority, String> lists) {
        Map<String, Priority> words = new HashMap<>();
        lists.forEach((priority, list) -> Texts.entries(list).forEach(word -> words.put(word, priority)));
        return Map.copyOf(words);
    }
}
